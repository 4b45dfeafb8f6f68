import glicko2 from 'glicko2-lite';
import { DAY_MS } from '../room/limits';
import type { GameResult } from '../seat';

// Glicko-2, with one game to a rating period. docs/players.md explains the figures.

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** A rating as its last game left it. */
export interface PlayedGlicko extends Glicko {
  readonly playedAt: number;
}

export const UNRATED: Glicko = { rating: 1_500, deviation: 500, volatility: 0.09 };

const TAU = 0.75;
const MIN_DEVIATION = 45;
const PROVISIONAL_DEVIATION = 110;
const PERIODS_A_DAY = 0.21436;
/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 400 / Math.LN10;
/** A leaderboard lists those who have played within this time. */
const ACTIVE_MS = 30 * DAY_MS;

const SCORES: Readonly<Record<GameResult, number>> = { win: 1, draw: 0.5, defeat: 0 };

function bounded(deviation: number): number {
  return Math.max(MIN_DEVIATION, Math.min(UNRATED.deviation, deviation));
}

/** What each millisecond of rest adds to the square of the deviation. */
function growthOf({ volatility }: Glicko): number {
  return (PERIODS_A_DAY * (SCALE * volatility) ** 2) / DAY_MS;
}

/** The rating as it stands at `now`: the longer the rest, the less certain it is. */
export function rested(last: PlayedGlicko | undefined, now: number): Glicko {
  if (!last) return UNRATED;
  const { rating, deviation, volatility, playedAt } = last;
  const variance = deviation ** 2 + growthOf(last) * Math.max(0, now - playedAt);
  return { rating, deviation: bounded(Math.sqrt(variance)), volatility };
}

/** Both figures are those from before the game. */
export function afterGame(own: Glicko, opponent: Glicko, result: GameResult): Glicko {
  const game: [number, number, number] = [opponent.rating, opponent.deviation, SCORES[result]];
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, [game], { tau: TAU });
  return { rating, deviation: bounded(rd), volatility: vol };
}

export function isProvisional({ deviation }: Pick<Glicko, 'deviation'>): boolean {
  return deviation >= PROVISIONAL_DEVIATION;
}

/** When it leaves its leaderboard, unless another game comes first: for want of games, or as rest makes it provisional. */
export function listedUntil(last: PlayedGlicko): number {
  const settledFor = isProvisional(last)
    ? Infinity
    : (PROVISIONAL_DEVIATION ** 2 - last.deviation ** 2) / growthOf(last);
  return last.playedAt + Math.floor(Math.min(ACTIVE_MS, settledFor));
}
