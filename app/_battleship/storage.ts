import * as v from 'valibot';
import { HULL_IDS } from '@/lib/battleship/arsenal/hulls';
import type { BattleshipView, PresetListing } from '@/lib/battleship/protocol';
import { FIRST_LEVEL, LEVELS } from '@/lib/levels';
import { DEFAULT_PRESET } from '@/lib/protocol/limits';
import { isOnDevice } from '../_browser/device';
import { persisted } from '../_browser/persisted';

export const battleshipPreferences = persisted(
  'preferences',
  'browser',
  v.looseObject({
    aimFirst: v.fallback(v.boolean(), true),
    vibration: v.fallback(v.boolean(), true),
    oneBoard: v.fallback(v.boolean(), false),
    /** For the next game against the computer: as the last one was, or a level up after a win. The rules are a preset's id or a ruleset. */
    lastLevel: v.fallback(v.picklist(LEVELS), FIRST_LEVEL),
    lastRules: v.fallback(
      v.union([v.string(), v.looseObject({ width: v.number(), height: v.number() })]),
      DEFAULT_PRESET,
    ),
    /** Shows the odds during a game against the computer. */
    coach: v.fallback(v.boolean(), false),
    /** Those that need no more explaining. */
    weaponsUsed: v.fallback(v.array(v.string()), []),
  }),
);

const presetSchema = v.custom<PresetListing>((preset) =>
  v.is(
    v.object({
      id: v.string(),
      name: v.string(),
      translations: v.object({}),
      ruleset: v.object({ ships: v.array(v.unknown()) }),
    }),
    preset,
  ),
);

/** The server's presets as it last listed them: for games that are played without it, and until it has answered. */
export const keptPresets = persisted(
  'presets',
  'browser',
  v.looseObject({ list: v.fallback(v.array(presetSchema), []) }),
);

const corner = { x: v.number(), y: v.number() };
const placements = v.array(
  v.union([
    v.object({ ...corner, size: v.number(), vertical: v.boolean() }),
    v.object({ ...corner, hull: v.picklist(HULL_IDS), turns: v.number(), mirrored: v.boolean() }),
  ]),
);

const draftSchema = v.object({
  /** As Shuffle gave them. */
  dealt: placements,
  ships: placements,
});
export type FleetDraft = v.InferOutput<typeof draftSchema>;

/** What a player has in hand that the server need not know, by `seatKey`. */
const inHandSchema = v.looseObject({
  drafts: v.fallback(v.record(v.string(), draftSchema), {}),
  /** The indexes of the cells pencilled as water. */
  pencilled: v.fallback(v.record(v.string(), v.array(v.number())), {}),
});

const tabStorage = persisted('battleship', 'tab', inHandSchema);
const deviceStorage = persisted('battleship-device', 'browser', inHandSchema);

/** It outlasts a reload, and for a game on this device the closing of the app too. */
export function inHandFor(game: string): typeof tabStorage {
  return isOnDevice(game) ? deviceStorage : tabStorage;
}

const KEPT_SEATS = 40;

/** These seats' values with one more, less those that were changed longest ago. */
export function withSeatValue<T>(values: Readonly<Record<string, T>>, key: string, value: T): Record<string, T> {
  const others = Object.entries(values).filter(([other]) => other !== key);
  return Object.fromEntries([...others.slice(1 - KEPT_SEATS), [key, value]]);
}

export function seatKey({ game, you }: Pick<BattleshipView, 'game' | 'you'>): string {
  return `${game}:${you}`;
}
