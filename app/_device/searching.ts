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
import type { Random } from '@/lib/random';

const RANGE = 2 ** 32;
/** A search draws millions of numbers, and asking the browser for each would be most of its work. */
const drawn = new Uint32Array(4_096);
let used = drawn.length;

export const secureRandom: Random = () => {
  if (used === drawn.length) {
    crypto.getRandomValues(drawn);
    used = 0;
  }
  return (drawn[used++] ?? 0) / RANGE;
};

export function deviceContext(milliseconds = SEARCH_MS): SearchContext {
  return timedContext(milliseconds, secureRandom, () => performance.now());
}

export interface ComputerTasks<T extends GameTypes = GameTypes> {
  readonly botMove: (turn: BotTurn<T>, thinkingMs: number) => Promise<T['move']>;
  readonly isWinning: (turn: BotTurn<T>) => Promise<boolean>;
  readonly review: (view: GameView<T>, steps: Steps) => Promise<unknown[]>;
}

/** What every game's worker must do, with the time that an idle server gives. `load` may have files to fetch first. */
export function computerTasks<T extends GameTypes>(
  load: () => Promise<{ bot: Bot<T>; reviewer: Reviewer<T> }>,
): ComputerTasks<T> {
  return {
    botMove: async (turn, thinkingMs) =>
      (await load()).bot.move(turn, { ...deviceContext(), fairShare: Math.max(1, thinkingMs) / SEARCH_MS }),
    isWinning: async (turn) => (await load()).bot.isWinning?.(turn, deviceContext()) ?? false,
    review: async (view, steps) => (await load()).reviewer.findings(view, steps, deviceContext(REVIEWING_MS)),
  };
}
