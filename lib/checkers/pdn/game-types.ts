import { VARIANT_IDS, type VariantId, VARIANTS } from '../variants';

// Which kind of draughts a game's tags say it is.

/** By their numbers in PDN, those that Wardroom does not play. Each has a name in the messages. */
const OTHER_TYPES: Readonly<Partial<Record<string, string>>> = {
  20: 'international',
  22: 'italian',
  23: 'pool',
  24: 'spanish',
  27: 'canadian',
  28: 'portuguese',
  29: 'czech',
  30: 'turkish',
  31: 'thai',
  40: 'frisian',
  41: 'spantsiretti',
};

const OTHER_NAMES = new RegExp([...Object.values(OTHER_TYPES), 'frysk', 'anti'].join('|'), 'i');

export interface OtherGame {
  readonly tag: 'GameType' | 'Variant';
  readonly type: string;
  readonly name: string;
}

/** Undefined where they do not say. Some sites name the variant in a tag of their own, and give no GameType. */
export function gameTypeIn(tags: ReadonlyMap<string, string>): VariantId | OtherGame | undefined {
  const type = tags.get('GameType')?.split(',')[0]?.trim();
  if (type)
    return (
      VARIANT_IDS.find((id) => VARIANTS[id].gameType === type) ?? {
        tag: 'GameType',
        type,
        name: OTHER_TYPES[type] ?? 'unknown',
      }
    );
  const named = tags.get('Variant') ?? '';
  const [name] = OTHER_NAMES.exec(named.toLowerCase()) ?? [];
  return name ? { tag: 'Variant', type: named, name } : VARIANT_IDS.find((id) => named.toLowerCase().includes(id));
}
