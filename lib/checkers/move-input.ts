import { beginsWith, type LegalMove, legalMoves, type Path } from './moves';
import { otherColour, pieceOn, type Position } from './position';
import { columnOf, holds, rowOf, type Square, squareAt } from './squares';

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

/** The square that a hop passes over. Undefined for a step. */
function jumpedSquare(from: Square, to: Square): Square | undefined {
  return Math.abs(rowOf(from) - rowOf(to)) === 2
    ? squareAt((rowOf(from) + rowOf(to)) / 2, (columnOf(from) + columnOf(to)) / 2)
    : undefined;
}

export function jumpedSquares(path: Path): Square[] {
  return path.slice(1).flatMap((to, hop) => jumpedSquare(path[hop] ?? to, to) ?? []);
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
  // Hops may be skipped, as far as there is only one way to go.
  const [way, ...others] = open
    .map(({ path }) => path.slice(0, path.indexOf(square, squares.length) + 1))
    .filter(({ length }) => length > 0);
  if (!way) return { squares, objection: inputErrorAt(position, open, squares, square) };
  if (others.some((other) => other.join() !== way.join())) return { squares, objection: 'hopByHop' };
  return enter(position, { squares: way.slice(0, -1) }, square);
}

/** Where the piece that has come along `squares` could go next, whatever the other side does first. */
export function queuedLandings(position: Position, squares: Path): Square[] {
  const [from, last] = [squares[0], squares.at(-1)];
  const piece = from && pieceOn(position, from);
  if (!piece || !last || (squares.length > 1 && jumpedSquares(squares).length === 0)) return [];
  const forward = piece.colour === 'black' ? 1 : -1;
  return (squares.length > 1 ? [2] : [1, 2])
    .flatMap((reach) =>
      (piece.isKing ? [forward, -forward] : [forward]).flatMap((rows) =>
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
