import type { Budget } from '../../budget';
import { pick } from '../../random';
import type { CheckersLevel } from '../levels';
import { type Line, positionAt } from '../line';
import { type LegalMove, legalMoves } from '../moves';
import { samePosition, START } from '../position';
import { MAN } from './evaluate';
import { Search } from './search';
import { think, type Thinking } from './think';

const OPENING_PLIES = 8;
const OPENING_WHIM = MAN / 8;
/** How often the Cadet moves without looking at all. */
const CARELESSNESS = 0.35;

const THINKING: Readonly<Record<CheckersLevel, Thinking>> = {
  cadet: { depth: 1, whim: MAN },
  captain: { depth: 4, whim: MAN / 3 },
  admiral: {},
};

/** Its table takes 8 MB, so a thread has one, and only once it has been asked for a move. */
let shared: Search | undefined;

export function freshSearch(): Search {
  shared ??= new Search();
  shared.forget();
  return shared;
}

export function chooseMove(line: Line, level: CheckersLevel, budget: Budget): LegalMove {
  const moves = legalMoves(positionAt(line));
  if (moves.length === 1 || (level === 'cadet' && budget.random() < CARELESSNESS)) return pick(budget.random, moves);
  const isOpening = line.moves.length < OPENING_PLIES && samePosition(line.start, START);
  return think(freshSearch(), line, budget, { whim: isOpening ? OPENING_WHIM : 0, ...THINKING[level] }).move;
}
