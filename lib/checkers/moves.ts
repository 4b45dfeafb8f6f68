import { accept, type Refusal, refuse, type Result } from '../refusal';
import { kingsAfter, MOVE_SIZE, MoveGenerator, ownAfter, sidesOf } from './movegen';
import { otherColour, pieceOn, type Position, samePosition } from './position';
import { type Bitboard, type Square, SQUARES } from './squares';
import { squareName, type VariantId, VARIANTS, writtenPath } from './variants';

/** The square that a piece leaves, and those that it lands on. */
export type Path = readonly Square[];

/** No move is longer, as only 18 squares can be jumped over. */
export const MAX_PATH_LENGTH = 19;

export interface LegalMove {
  readonly path: Path;
  readonly taken: Bitboard;
  readonly after: Position;
}

const generators: Partial<Record<VariantId, MoveGenerator>> = {};

/** Each path of a capture is a move of its own. */
export function legalMoves(position: Position): LegalMove[] {
  const { turn, variant } = position;
  const [own, other, kings, forward] = sidesOf(position);
  const generator = (generators[variant] ??= new MoveGenerator(VARIANTS[variant]));
  const paths: Square[][] = (generator.paths = []);
  generator.generate(own, other, kings, forward, 0);
  return paths.map((path, index) => {
    const [packedMove, taken] = [generator.list[MOVE_SIZE * index] ?? 0, generator.list[MOVE_SIZE * index + 1] ?? 0];
    const [moved, left] = [ownAfter(own, packedMove), other ^ taken];
    const [black, white] = turn === 'black' ? [moved, left] : [left, moved];
    const after = { black, white, kings: kingsAfter(kings, packedMove, taken), turn: otherColour(turn), variant };
    return { path, taken, after };
  });
}

/** One move for each position that can be reached. */
export function distinctMoves(position: Position): LegalMove[] {
  const legal = legalMoves(position);
  return legal[0]?.taken
    ? legal.filter((move) => legal.find(({ after }) => samePosition(after, move.after)) === move)
    : legal;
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
  const { variant } = position;
  const stray = squares.find((square) => !SQUARES.includes(square));
  if (stray === 0 && VARIANTS[variant].isLettered) return refuse('light_square', { square: 'none' });
  if (stray !== undefined) return refuse('no_such_square', { square: stray });
  if (pieceOn(position, from)?.colour !== position.turn)
    return refuse('no_piece', { square: squareName(from, variant), colour: position.turn });
  if (!legal[0]?.taken)
    return refuse('illegal_move', { from: squareName(from, variant), to: squareName(squares.at(-1) ?? 0, variant) });
  const begun = legal.filter(({ path }) => beginsWith(path, squares));
  const moves = (begun.length > 0 ? begun : legal).slice(0, 4).map(({ path }) => writtenPath(path, true, variant));
  const due = VARIANTS[variant].mustTakeMost ? 'must_take_most' : 'must_capture';
  return refuse(begun.length > 0 ? 'capture_unfinished' : due, { moves: moves.join(', ') });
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
  return refuse('ambiguous_move', {
    moves: moves.map(({ path, after }) => writtenPath(path, true, after.variant)).join(', '),
  });
}

export function checkMove(position: Position, squares: Path): Result<LegalMove> {
  const meant = movesMeant(position, squares);
  if (!meant.ok) return meant;
  return meant.value.length === 1 ? accept(meant.value[0]) : refusalOfAmbiguity(meant.value);
}

/** As in "11-15", "9x27" or "c3:e5". A capture has every landing square only where another shares its ends. */
export function notationOf(position: Position, { path, taken }: LegalMove): string {
  const ends = [path[0] ?? 0, path.at(-1) ?? 0];
  const isShared = taken !== 0 && legalMoves(position).filter((move) => fits(move.path, ends)).length > 1;
  return writtenPath(isShared ? path : ends, taken !== 0, position.variant);
}
