import type { GameTypes, GameView, Progress } from './game';
import type { Random } from './random';
import type { Seat } from './seat';
import type { Tally } from './tallies';

/** The longest that a move or a search for layouts may take, and a few steps of a review. */
export const SEARCH_MS = 2_000;
export const REVIEWING_MS = 10_000;
/** A review is worked out this many steps at a time, so that progress can be told and other work gets its turn. */
export const REVIEW_STEPS_AT_ONCE = 8;
/** When the computer moves alone, a person needs a moment to take in the move before. */
export const USUAL_PAUSE_MS = 500;

/** What a search is handed from outside, so that it stays pure. */
export interface SearchContext {
  readonly random: Random;
  /** The share of its time that has gone: 0 at the start, 1 or more once it must stop. */
  readonly spent: () => number;
  /** While others are waiting: the largest share of its time that may go on making a good choice better. */
  readonly fairShare?: number | undefined;
}

/** One whose time starts now, and runs out after that many milliseconds by the clock `now`. */
export function timedContext(milliseconds: number, random: Random, now: () => number): SearchContext {
  const start = now();
  return { random, spent: () => (now() - start) / milliseconds };
}

/** One whose time runs out once this share of another's has, or that one's fair share if it is less. */
export function firstShareOf({ random, spent, fairShare = 1 }: SearchContext, share: number): SearchContext {
  return { random, spent: () => spent() / Math.min(share, fairShare) };
}

/** All that the computer is told: what a person in its seat would see, and the statistics that anyone may. */
export interface BotTurn<T extends GameTypes = GameTypes> extends GameView<T>, Pick<Progress, 'round'> {
  readonly seat: Seat;
  readonly level: string;
  readonly tallies: readonly Tally[];
}

export interface Bot<T extends GameTypes = GameTypes> {
  move(turn: BotTurn<T>, context: SearchContext): T['move'];
  /** Asked before it agrees to a draw, whoever is to move. Left out by a game that has no draws by agreement. */
  isWinning?(turn: BotTurn<T>, context: SearchContext): boolean;
}

/** Works out what can be said of some steps of a finished game: from `from`, up to but not including `to`. */
export interface Reviewer<T extends GameTypes = GameTypes, Finding = unknown> {
  findings(view: GameView<T>, steps: Steps, context: SearchContext): Finding[];
}

export interface Steps {
  readonly from: number;
  readonly to: number;
}

/** Raise this when findings change shape or meaning. Older reviews are then worked out again. */
export const REVIEW_VERSION = 1;
