import { accept, type Result } from '../refusal';
import { checkMove, type LegalMove, legalMoves, type Path } from './moves';
import { type Colour, otherColour, type Position, samePosition } from './position';
import { holds } from './squares';

/** Forty moves by each side. */
export const QUIET_PLIES_TO_DRAW = 80;
const OCCURRENCES_TO_DRAW = 3;

/** A position, and the moves that were played from it. */
export interface Line {
  readonly start: Position;
  readonly moves: readonly LegalMove[];
}

export type LineEnd =
  { readonly by: 'blocked'; readonly winner: Colour } | { readonly by: 'repetition' | 'quiet'; readonly winner: null };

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

/** The positions since the last capture or man's move, oldest first. No earlier one can come again. */
export function quietPositions(line: Line): Position[] {
  const last = line.moves.findLastIndex(
    ({ path: [from = 0], taken }, ply) => taken !== 0 || !holds(positionAt(line, ply).kings, from),
  );
  return [positionAt(line, last + 1), ...line.moves.slice(last + 1).map(({ after }) => after)];
}

export function endOf(line: Line): LineEnd | null {
  const position = positionAt(line);
  if (legalMoves(position).length === 0) return { by: 'blocked', winner: otherColour(position.turn) };
  const quiet = quietPositions(line);
  if (quiet.filter((earlier) => samePosition(earlier, position)).length >= OCCURRENCES_TO_DRAW) {
    return { by: 'repetition', winner: null };
  }
  return quiet.length > QUIET_PLIES_TO_DRAW ? { by: 'quiet', winner: null } : null;
}

/** The number of the move that a ply belongs to. Black's ply opens each move. */
export function moveNumberAt({ start }: Pick<Line, 'start'>, ply: number): number {
  return Math.floor((ply + Number(start.turn === 'white')) / 2) + 1;
}
