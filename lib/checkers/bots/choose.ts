import type { SearchContext } from '../../budget';
import { pick } from '../../random';
import type { CheckersLevel } from '../levels';
import { type Line, positionAt } from '../line';
import { type LegalMove, legalMoves } from '../moves';
import { samePosition, START } from '../position';
import { MAN } from './evaluate';
import { AlphaBeta } from './search';
import { iterativeDeepening, type SearchLimits } from './think';

const OPENING_PLIES = 8;
const OPENING_NOISE = MAN / 8;
/** How often the Cadet moves without looking at all. */
const RANDOM_MOVE_RATE = 0.35;

const LIMITS: Readonly<Record<CheckersLevel, SearchLimits>> = {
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

export function chooseMove(line: Line, level: CheckersLevel, context: SearchContext): LegalMove {
  const moves = legalMoves(positionAt(line));
  if (moves.length === 1 || (level === 'cadet' && context.random() < RANDOM_MOVE_RATE))
    return pick(context.random, moves);
  const isOpening = line.moves.length < OPENING_PLIES && samePosition(line.start, START);
  return iterativeDeepening(freshSearch(), line, context, { noise: isOpening ? OPENING_NOISE : 0, ...LIMITS[level] })
    .move;
}
