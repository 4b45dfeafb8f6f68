import { accept, type Refusal, refuse, type Result } from '../refusal';
import { forwardOf, generate, kingsAfter, LIST_SIZE, MOVE_SIZE, ownAfter, pathOf } from './movegen';
import { otherColour, pieceOn, type Position } from './position';
import { type Bitboard, type Square, SQUARES } from './squares';

/** The square that a piece leaves, and those that it lands on. */
export type Path = readonly Square[];

/** Longer than any move. */
export const MAX_PATH_LENGTH = 13;

export interface LegalMove {
  readonly path: Path;
  readonly taken: Bitboard;
  readonly after: Position;
}

const list = new Int32Array(LIST_SIZE);

export function legalMoves(position: Position): LegalMove[] {
  const { turn, kings } = position;
  const [own, other] = [position[turn], position[otherColour(turn)]];
  const end = generate(own, other, kings, forwardOf(turn), list, 0);
  const moves: LegalMove[] = [];
  for (let at = 0; at < end; at += MOVE_SIZE) {
    const [packedMove, taken] = [list[at] ?? 0, list[at + 1] ?? 0];
    const [moved, left] = [ownAfter(own, packedMove), other ^ taken];
    const [black, white] = turn === 'black' ? [moved, left] : [left, moved];
    const after = { black, white, kings: kingsAfter(kings, packedMove, taken), turn: otherColour(turn) };
    moves.push({ path: pathOf(packedMove, taken), taken, after });
  }
  return moves;
}

export function beginsWith(path: Path, squares: Path): boolean {
  return squares.every((square, index) => path[index] === square);
}

/** Landing squares may be left out, but not the first or the last. */
function fits(path: Path, squares: Path): boolean {
  if (path[0] !== squares[0] || path.at(-1) !== squares.at(-1)) return false;
  let from = 1;
  return squares.slice(1, -1).every((square) => (from = path.indexOf(square, from) + 1) > 0 && from < path.length);
}

function refusalOf(position: Position, legal: readonly LegalMove[], squares: Path): Refusal {
  const [from = 0] = squares;
  const stray = squares.find((square) => !SQUARES.includes(square));
  if (stray !== undefined) return refuse('no_such_square', { square: stray });
  if (pieceOn(position, from)?.colour !== position.turn)
    return refuse('no_piece', { square: from, colour: position.turn });
  if (!legal[0]?.taken) return refuse('illegal_move', { from, to: squares.at(-1) ?? 0 });
  const begun = legal.filter(({ path }) => beginsWith(path, squares));
  const moves = (begun.length > 0 ? begun : legal).slice(0, 4).map(({ path }) => path.join('x'));
  return refuse(begun.length > 0 ? 'capture_unfinished' : 'must_capture', { moves: moves.join(', ') });
}

/** The moves that these squares could stand for: one for each position that they could lead to. */
export function movesMeant(position: Position, squares: Path): Result<[LegalMove, ...LegalMove[]]> {
  const legal = legalMoves(position);
  const fitting = legal.filter(({ path }) => fits(path, squares));
  const whole = fitting.find(({ path }) => path.length === squares.length);
  if (whole) return accept([whole]);
  const [first, ...others] = fitting.filter((move) => fitting.find(({ taken }) => taken === move.taken) === move);
  return first ? accept([first, ...others]) : refusalOf(position, legal, squares);
}

export function refusalOfAmbiguity(moves: readonly LegalMove[]): Refusal {
  return refuse('ambiguous_move', { moves: moves.map(({ path }) => path.join('x')).join(', ') });
}

export function checkMove(position: Position, squares: Path): Result<LegalMove> {
  const meant = movesMeant(position, squares);
  if (!meant.ok) return meant;
  return meant.value.length === 1 ? accept(meant.value[0]) : refusalOfAmbiguity(meant.value);
}

/** As in "11-15" or "9x27". A capture has every landing square only where another shares its ends. */
export function notationOf(position: Position, { path, taken }: LegalMove): string {
  const ends = [path[0] ?? 0, path.at(-1) ?? 0];
  if (taken === 0) return ends.join('-');
  return (legalMoves(position).filter((move) => fits(move.path, ends)).length > 1 ? path : ends).join('x');
}
