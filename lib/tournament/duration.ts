import type { GivenTime } from '../room/time-control';
import { BREAK_MS } from './limits';

/** What a game by some rules is usually like. These are estimates. */
export interface UsualGame {
  /** By each side. */
  readonly moves: number;
  readonly secondsAMove: number;
  readonly isSimultaneous: boolean;
  readonly setupSeconds: number;
}

/** A round lasts as long as its slowest game. */
const SLOWEST = 1.4;

function secondsOf(
  { moves, secondsAMove, isSimultaneous, setupSeconds }: UsualGame,
  { clock }: GivenTime,
  pace: number,
): number {
  const allowed = clock ? clock.initial + moves * clock.increment : Infinity;
  return setupSeconds + (isSimultaneous ? 1 : 2) * Math.min(allowed, pace * moves * secondsAMove) + BREAK_MS / 1_000;
}

export function minutesFor(rounds: number, game: UsualGame, time: GivenTime): number {
  return Math.ceil((rounds * secondsOf(game, time, SLOWEST)) / 60);
}

/** For each player of an arena. */
export function gamesIn(minutes: number, game: UsualGame, time: GivenTime): number {
  return Math.max(1, Math.floor((60 * minutes) / secondsOf(game, time, 1)));
}
