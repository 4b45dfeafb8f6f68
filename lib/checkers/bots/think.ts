import type { Budget } from '../../budget';
import { shuffled } from '../../random';
import { type Line, positionAt } from '../line';
import { type LegalMove, legalMoves } from '../moves';
import { Search, WIN } from './search';

const MAX_DEPTH = 60;
/** After this share of the budget, another ply would seldom be finished. */
const LAST_START = 0.7;

export interface Thinking {
  readonly depth?: number;
  /** Each move's score is raised by a random amount of up to this much. */
  readonly whim?: number;
}

export interface Opinion {
  readonly move: LegalMove;
  /** For the side to move. */
  readonly score: number;
}

/** Searches one ply deeper at a time. The line must have a move left. */
export function think(
  search: Search,
  line: Line,
  { random, spent }: Budget,
  { depth: deepest = MAX_DEPTH, whim = 0 }: Thinking = {},
): Opinion {
  const choices = shuffled(random, legalMoves(positionAt(line))).map((move) => ({
    move,
    liking: Math.round(random() * whim),
  }));
  if (!choices[0]) throw new RangeError('There is no move to think about');
  let opinion: Opinion = { move: choices[0].move, score: 0 };
  search.begin(line, spent);

  for (let depth = 1; depth <= deepest; depth++) {
    let best = -WIN;
    for (const [index, choice] of [...choices].entries()) {
      const { move, liking } = choice;
      const bar = best - liking;
      if (index > 0 && search.scoreOf(move, depth, bar, bar + 1) <= bar) continue;
      const score = search.scoreOf(move, depth, bar, WIN);
      if (search.isStopped) return opinion;
      if (score <= bar) continue;
      best = score + liking;
      opinion = { move, score };
      choices.unshift(...choices.splice(choices.indexOf(choice), 1));
    }
    if (spent() >= LAST_START || WIN - Math.abs(opinion.score) < depth) break;
  }
  return opinion;
}
