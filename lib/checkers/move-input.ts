import { range } from '../arrays';
import { beginsWith, type LegalMove, legalMoves, type Path } from './moves';
import { otherColour, pieceOn, type Position } from './position';
import { type Bitboard, columnOf, holds, rowOf, type Square, squareAt } from './squares';
import { VARIANTS } from './variants';

/** Why a square cannot be picked, in a player's terms. */
export type InputError =
  'mustCapture' | 'unfinished' | 'hopByHop' | 'stuck' | 'notYours' | 'backwards' | 'landBeyond' | 'illegal';

/** A move as it is put in, one square at a time. */
export interface PartialMove {
  /** The piece that was picked up, and the squares that it has landed on. */
  readonly squares: Path;
  readonly objection?: InputError;
}

export const NO_SQUARES: PartialMove = { squares: [] };

/** The squares that a hop passes over. */
function squaresBetween(from: Square, to: Square): Square[] {
  const [rows, columns] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  return range(Math.abs(rows) - 1).flatMap(
    (step) =>
      squareAt(rowOf(from) + (step + 1) * Math.sign(rows), columnOf(from) + (step + 1) * Math.sign(columns)) ?? [],
  );
}

/** Those of the pieces in `prey` that a path passes over, in its order. */
export function jumpedSquares(path: Path, prey: Bitboard): Square[] {
  return path
    .slice(1)
    .flatMap((to, hop) => squaresBetween(path[hop] ?? to, to).filter((square) => holds(prey, square)));
}

function inputErrorAt(position: Position, open: readonly LegalMove[], squares: Path, square: Square): InputError {
  const [from] = squares;
  if (from && open.some(({ taken }) => holds(taken, square))) return 'landBeyond';
  if (squares.length > 1) return 'unfinished';
  const piece = pieceOn(position, square);
  if (piece && piece.colour !== position.turn && !from) return 'notYours';
  if (open[0]?.taken) return 'mustCapture';
  if (piece?.colour === position.turn) return 'stuck';
  const isBehind = from && (rowOf(square) - rowOf(from)) * (position.turn === 'black' ? 1 : -1) < 0;
  return isBehind && !holds(position.kings, from) ? 'backwards' : 'illegal';
}

/** What comes of picking one more square: a whole move, or the entry as it then stands. */
export function enter(position: Position, { squares }: PartialMove, square: Square): LegalMove | PartialMove {
  const legal = legalMoves(position);
  const open = legal.filter(({ path }) => beginsWith(path, squares));
  const longer = [...squares, square];
  const next = open.find(({ path }) => beginsWith(path, longer));
  if (next) return next.path.length === longer.length ? next : { squares: longer };
  if (square === squares.at(-1)) return NO_SQUARES;
  if (squares.length === 1 && legal.some(({ path }) => path[0] === square)) return { squares: [square] };
  if (squares.length === 0)
    return pieceOn(position, square)
      ? { squares, objection: inputErrorAt(position, open, squares, square) }
      : NO_SQUARES;
  // Hops may be skipped, as far as all the ways there take the same pieces.
  const [way, ...others] = open
    .map(({ path }) => path.slice(0, path.indexOf(square, squares.length) + 1))
    .filter(({ length }) => length > 0);
  if (!way) return { squares, objection: inputErrorAt(position, open, squares, square) };
  const victimsOf = (path: Path): string => jumpedSquares(path, position[otherColour(position.turn)]).join();
  if (others.some((other) => victimsOf(other) !== victimsOf(way))) return { squares, objection: 'hopByHop' };
  return enter(position, { squares: way.slice(0, -1) }, square);
}

/** Where the piece that has come along `squares` could go next, whatever the other side does first. */
export function queuedLandings(position: Position, squares: Path): Square[] {
  const [from, last] = [squares[0], squares.at(-1)];
  const piece = from && pieceOn(position, from);
  if (!piece || !last || (squares.length > 1 && squaresBetween(from, squares[1] ?? from).length === 0)) return [];
  const { kingsFly, menCaptureBackwards } = VARIANTS[position.variant];
  const forward = piece.colour === 'black' ? 1 : -1;
  return range(piece.isKing && kingsFly ? 8 : 3)
    .slice(squares.length > 1 ? 2 : 1)
    .flatMap((reach) =>
      (piece.isKing || (menCaptureBackwards && reach === 2) ? [forward, -forward] : [forward]).flatMap((rows) =>
        [-1, 1].flatMap((columns) => squareAt(rowOf(last) + reach * rows, columnOf(last) + reach * columns) ?? []),
      ),
    )
    .filter(
      (square) => square !== squares.at(-2) && (square === from || pieceOn(position, square)?.colour !== piece.colour),
    );
}

/** The same as `enter`, for the side that is not to move. Any square that does not fit drops what was queued. */
export function enqueue(position: Position, squares: Path, square: Square): Path {
  if (queuedLandings(position, squares).includes(square)) return [...squares, square];
  const isOwn = pieceOn(position, square)?.colour === otherColour(position.turn);
  return isOwn && square !== squares[0] ? [square] : [];
}

/** The move that queued squares stand for, now that it is their side's turn. A jump goes on while it has only one way to go. */
export function queuedMove(position: Position, squares: Path): LegalMove | undefined {
  const [move, another] = legalMoves(position).filter(({ path }) => beginsWith(path, squares));
  return squares.length > 1 && !another ? move : undefined;
}
