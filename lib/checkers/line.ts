import { accept, type Result } from '../refusal';
import { checkMove, type LegalMove, type Path } from './moves';
import { type Colour, opensMove, otherColour, type Piece, pieceOn, type Position, samePosition } from './position';
import { countOf, holds, type Square, SQUARES } from './squares';

/** A position, and the moves that were played from it. */
export interface Line {
  readonly start: Position;
  readonly moves: readonly LegalMove[];
}

export function positionAt({ start, moves }: Line, ply = moves.length): Position {
  return moves[ply - 1]?.after ?? start;
}

export function cutAt({ start, moves }: Line, ply: number): Line {
  return { start, moves: moves.slice(0, ply) };
}

export function lineOf(start: Position, paths: readonly Path[]): Result<Line> {
  const moves: LegalMove[] = [];
  for (const path of paths) {
    const move = checkMove(positionAt({ start, moves }), path);
    if (!move.ok) return move;
    moves.push(move.value);
  }
  return accept({ start, moves });
}

/** The number of the move that a ply belongs to. The first mover's ply opens each move. */
export function moveNumberAt({ start }: Pick<Line, 'start'>, ply: number): number {
  return Math.floor((ply + Number(!opensMove(start))) / 2) + 1;
}

/** A game that remembers what was taken back, until another move is made in its place. */
export interface Undoable {
  readonly line: Line;
  /** In the order in which they would be played again. */
  readonly undone: readonly LegalMove[];
}

export function rewound({ line, undone }: Undoable, ply: number): Undoable {
  return { line: cutAt(line, ply), undone: [...line.moves.slice(ply), ...undone] };
}

export function advanced({ line, undone: [next, ...later] }: Undoable, move: LegalMove): Undoable {
  const isReplayed = next && samePosition(next.after, move.after);
  return { line: { ...line, moves: [...line.moves, move] }, undone: isReplayed ? later : [] };
}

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
