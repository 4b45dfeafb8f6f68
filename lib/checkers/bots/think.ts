import type { SearchContext } from '../../budget';
import { shuffled } from '../../random';
import { type Line, positionAt } from '../line';
import { type LegalMove, legalMoves } from '../moves';
import { AlphaBeta, WIN } from './search';

const MAX_DEPTH = 60;
/** After this share of the budget, another ply would seldom be finished. */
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
  search.begin(line, spent);

  for (let depth = 1; depth <= deepest; depth++) {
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
    if (spent() >= LAST_START || WIN - Math.abs(result.score) < depth) break;
  }
  return result;
}
