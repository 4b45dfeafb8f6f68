import { type Line, positionAt } from './line';
import type { LegalMove } from './moves';
import { type Colour, otherColour, type Piece, pieceOn, type Position } from './position';
import { countOf, holds, type Square, SQUARES } from './squares';

export interface PlacedPiece extends Piece {
  /** The square that it started on, which tells it from the others all game long. */
  readonly id: Square;
  readonly square: Square;
}

/** The pieces at the end of a line, in the order of their ids. */
export function piecesAfter(line: Line): PlacedPiece[] {
  const ids = new Map(SQUARES.map((square) => [square, square]));
  for (const {
    path: [from = 0, ...landings],
  } of line.moves)
    ids.set(landings.at(-1) ?? from, ids.get(from) ?? from);
  const position = positionAt(line);
  return SQUARES.flatMap((square) => {
    const piece = pieceOn(position, square);
    return piece ? [{ ...piece, square, id: ids.get(square) ?? square }] : [];
  }).sort((a, b) => a.id - b.id);
}

export function takenBy(line: Line, colour: Colour): number {
  const other = otherColour(colour);
  return countOf(line.start[other]) - countOf(positionAt(line)[other]);
}

export function isCrowning(before: Position, { path, after }: LegalMove): boolean {
  return !holds(before.kings, path[0] ?? 0) && holds(after.kings, path.at(-1) ?? 0);
}
