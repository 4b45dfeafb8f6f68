import { cutAt, type Line } from './line';
import type { LegalMove } from './moves';
import { samePosition } from './position';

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
