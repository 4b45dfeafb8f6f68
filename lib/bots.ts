import { battleshipBot } from './battleship/bots/bot';
import { battleshipReviewer } from './battleship/review/reviewer';
import type { SearchContext } from './budget';
import { checkersBot } from './checkers/bots/bot';
import { checkersReviewer } from './checkers/review/reviewer';
import type { GameTypes, GameView, Progress, Tally } from './game';
import type { GameKind } from './games';
import type { Reviewer } from './reviews';
import type { Seat } from './seat';

/** All that the computer is told: what a person in its seat would see, and the statistics that anyone may. */
export interface BotTurn<T extends GameTypes = GameTypes> extends GameView<T>, Pick<Progress, 'round'> {
  readonly seat: Seat;
  readonly level: string;
  readonly tallies: readonly Tally[];
}

export interface Bot<T extends GameTypes = GameTypes> {
  move(turn: BotTurn<T>, context: SearchContext): T['move'];
}

/** Kept apart from the list of games so that only the workers load the searches. */
export const BOTS: Readonly<Record<GameKind, Bot>> = { battleship: battleshipBot, checkers: checkersBot };

export const REVIEWERS: Readonly<Record<GameKind, Reviewer>> = {
  battleship: battleshipReviewer,
  checkers: checkersReviewer,
};
