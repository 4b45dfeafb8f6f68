import { LRUCache } from 'lru-cache';
import {
  type Bot,
  type BotTurn,
  type Reviewer,
  REVIEWING_MS,
  SEARCH_MS,
  type SearchContext,
  type Steps,
  timedContext,
} from '@/lib/bot';
import type { GameTypes, GameView } from '@/lib/game';
import type { Tally } from '@/lib/tallies';
import { secureRandom } from '../runtime/secrets';

// This runs in the worker threads.

/** The real clock, from now, and the system's secure generator. */
export function serverContext(milliseconds = SEARCH_MS): SearchContext {
  return timedContext(milliseconds, secureRandom, () => performance.now());
}

export interface MoveTask<T extends GameTypes = GameTypes> extends Omit<BotTurn<T>, 'tallies'> {
  /** Text crosses to a thread far faster than the thousand objects that it stands for. */
  readonly talliesJson: string;
  /** The longest that it may think, given its clock and who else is waiting. */
  readonly thinkingMs: number;
}

const parsedTallies = new LRUCache<string, Tally[]>({ max: 20, memoMethod: (json) => JSON.parse(json) as Tally[] });

export interface ComputerTasks<T extends GameTypes = GameTypes> {
  readonly botMoves: (tasks: readonly MoveTask<T>[]) => T['move'][];
  readonly isWinning: (turn: BotTurn<T>) => boolean;
  readonly review: (asked: { view: GameView<T>; steps: Steps }) => unknown[];
}

/** The tasks that every game's tasks.ts exports. A game whose `reviewSteps` is always 0 needs no reviewer. */
export function computerTasks<T extends GameTypes>(bot: Bot<T>, reviewer?: Reviewer<T>): ComputerTasks<T> {
  return {
    botMoves: (tasks) =>
      tasks.map(({ talliesJson, thinkingMs, ...turn }) =>
        bot.move(
          { ...turn, tallies: parsedTallies.memo(talliesJson) },
          { ...serverContext(), fairShare: thinkingMs / SEARCH_MS },
        ),
      ),
    isWinning: (turn) => bot.isWinning?.(turn, serverContext()) ?? false,
    review: ({ view, steps }) => reviewer?.findings(view, steps, serverContext(REVIEWING_MS)) ?? [],
  };
}
