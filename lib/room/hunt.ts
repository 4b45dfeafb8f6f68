import type { Tally } from '../tallies';
import { gameOf, playerIdOf, type Room, stageOf } from './room';

// What a hunt adds to a room: a score, and a secret that outlasts the game.

/** Their rulesets are hunts' ids. The items of the first are scores, and those of the second places. */
export const HUNT_STATISTICS = { scores: 'hunt.scores', places: 'hunt.places' } as const;
/** Among the places, the item that counts the hunters. */
export const EVERY_HUNTER = 'all';

/** Null unless it was won while its set-up was still secret. */
export function scoreIn(room: Room): number | null {
  const isScored = room.hunt && room.progress.outcome?.winner === 'owner' && room.turnStartedAt < room.hunt.opensAt;
  return isScored ? gameOf(room).movesBy(room.state, 'owner') : null;
}

export interface HuntResult {
  readonly huntId: string;
  readonly playerId: string;
  readonly endedAt: number;
  readonly score: number | null;
}

export function huntResultOf(room: Room): HuntResult | null {
  const playerId = playerIdOf(room, 'owner');
  if (!room.hunt || !playerId || stageOf(room) !== 'finished') return null;
  return { huntId: room.hunt.id, playerId, endedAt: room.turnStartedAt, score: scoreIn(room) };
}

/** Only the maker of a shared one is shown where its hunters looked. */
export function huntTalliesOf(room: Room): Tally[] {
  const [{ hunt }, score] = [room, scoreIn(room)];
  if (!hunt || score === null) return [];
  const tally = (statistic: string, item: string): Tally => ({ statistic, ruleset: hunt.id, item, count: 1 });
  if (!hunt.makerId) return [tally(HUNT_STATISTICS.scores, String(score))];
  const places = gameOf(room).placesTried?.(room.state) ?? [];
  return [EVERY_HUNTER, ...places].map((place) => tally(HUNT_STATISTICS.places, place));
}

/** Whether its moves must be kept from this player, who may still want to hunt the same set-up. */
export function isSecretFrom(room: Room, playerId: string | undefined, now: number): boolean {
  const { hunt } = room;
  if (!hunt || now >= hunt.opensAt) return false;
  return !playerId || (playerId !== hunt.makerId && playerId !== playerIdOf(room, 'owner'));
}
