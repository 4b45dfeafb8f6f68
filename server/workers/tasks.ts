import { type Bot, type BotTurn, type Reviewer, type SearchContext, type Steps, timedContext } from '@/lib/bot';
import type { GameTypes, GameView } from '@/lib/game';
import { secureRandom } from '../runtime/secrets';

// This runs in the worker threads.

const SEARCH_MS = 2_000;
const REVIEWING_MS = 10_000;

/** The real clock, from now, and the system's secure generator. */
export function serverContext(milliseconds = SEARCH_MS): SearchContext {
  return timedContext(milliseconds, secureRandom, () => performance.now());
}

export interface ComputerTasks<T extends GameTypes = GameTypes> {
  readonly botMove: (turn: BotTurn<T>) => T['move'];
  readonly review: (asked: { view: GameView<T>; steps: Steps }) => unknown[];
}

/** The tasks that every game's tasks.ts exports. A game whose `reviewSteps` is always 0 needs no reviewer. */
export function computerTasks<T extends GameTypes>(bot: Bot<T>, reviewer?: Reviewer<T>): ComputerTasks<T> {
  return {
    botMove: (turn) => bot.move(turn, serverContext()),
    review: ({ view, steps }) => reviewer?.findings(view, steps, serverContext(REVIEWING_MS)) ?? [],
  };
}
