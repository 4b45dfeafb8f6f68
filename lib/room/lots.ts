import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { RoomSettings } from './events';
import { gameOf } from './room';

/** The same `occasion` draws the same, so that a request to open a game can be repeated. */
export function withLotsDrawn<Settings extends RoomSettings>(settings: Settings, occasion: string): Settings {
  let draws = 0;
  const random = (): number =>
    new DataView(sha256(utf8ToBytes(`${occasion} ${draws++}`)).buffer).getUint32(0) / 2 ** 32;
  return { ...settings, ruleset: gameOf(settings).drawLots?.(settings.ruleset, random) ?? settings.ruleset };
}
