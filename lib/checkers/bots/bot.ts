import { type Bot, firstShareOf, type Level, type SearchContext } from '../../bot';
import { pick, shuffled } from '../../random';
import type { Checkers } from '../game';
import { type Line, positionAt } from '../line';
import { type LegalMove, legalMoves } from '../moves';
import { samePosition, START } from '../position';
import { lineOn } from '../state';
import { MAN } from './evaluate';
import { AlphaBeta, WIN } from './search';

// Iterative deepening at the root, with noise and a depth limit for the lower levels.

const MAX_DEPTH = 60;
/** It searches this deep even if the time is up, which takes about a millisecond: deeper than any lower level. */
const SURE_DEPTH = 6;
/** After this share of the time, another ply would seldom be finished. */
const LAST_START = 0.7;

export interface SearchLimits {
  readonly depth?: number;
  /** Each move's score is raised by a random amount of up to this much. */
  readonly noise?: number;
}

export interface SearchResult {
  readonly move: LegalMove;
  /** For the side to move. */
  readonly score: number;
}

/** Searches one ply deeper at a time. The line must have a move left. */
export function iterativeDeepening(
  search: AlphaBeta,
  line: Line,
  { random, spent }: SearchContext,
  { depth: deepest = MAX_DEPTH, noise = 0 }: SearchLimits = {},
): SearchResult {
  const choices = shuffled(random, legalMoves(positionAt(line))).map((move) => ({
    move,
    bonus: Math.round(random() * noise),
  }));
  if (!choices[0]) throw new RangeError('There is no move to think about');
  let result: SearchResult = { move: choices[0].move, score: 0 };
  let depth = 1;
  search.begin(line, () => (depth <= SURE_DEPTH ? 0 : spent()));

  for (; depth <= deepest; depth++) {
    let best = -WIN;
    for (const [index, choice] of [...choices].entries()) {
      const { move, bonus } = choice;
      const threshold = best - bonus;
      if (index > 0 && search.scoreOf(move, depth, threshold, threshold + 1) <= threshold) continue;
      const score = search.scoreOf(move, depth, threshold, WIN);
      if (search.isStopped) return result;
      if (score <= threshold) continue;
      best = score + bonus;
      result = { move, score };
      choices.unshift(...choices.splice(choices.indexOf(choice), 1));
    }
    if ((depth >= SURE_DEPTH && spent() >= LAST_START) || WIN - Math.abs(result.score) < depth) break;
  }
  return result;
}

const OPENING_PLIES = 8;
const OPENING_NOISE = MAN / 8;
/** How often the Cadet moves without looking at all. */
const RANDOM_MOVE_RATE = 0.35;

const LIMITS: Readonly<Record<Level, SearchLimits>> = {
  cadet: { depth: 1, noise: MAN },
  captain: { depth: 4, noise: MAN / 3 },
  admiral: {},
};

/** Its table takes 8 MB, so a thread has one, and only once it has been asked for a move. */
let shared: AlphaBeta | undefined;

export function freshSearch(): AlphaBeta {
  shared ??= new AlphaBeta();
  shared.forget();
  return shared;
}

export function chooseMove(line: Line, level: Level, context: SearchContext): LegalMove {
  const moves = legalMoves(positionAt(line));
  if (moves.length === 1 || (level === 'cadet' && context.random() < RANDOM_MOVE_RATE))
    return pick(context.random, moves);
  const isOpening = line.moves.length < OPENING_PLIES && samePosition(line.start, START);
  return iterativeDeepening(freshSearch(), line, context, { noise: isOpening ? OPENING_NOISE : 0, ...LIMITS[level] })
    .move;
}

/** Of the time that a search may take: half a second, as other games are waiting for the same threads. */
const MOVE_SHARE = 0.25;

export const checkersBot: Bot<Checkers> = {
  move: ({ table, round, level }, context) => ({
    round,
    path: chooseMove(lineOn(table), level as Level, firstShareOf(context, MOVE_SHARE)).path,
  }),
};
