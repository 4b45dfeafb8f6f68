import type { Colour } from '@/lib/checkers/position';
import { columnOf, rowOf, type Square, squareAt } from '@/lib/checkers/squares';

export const BOARD_SIZE = 8;

/** A square as it is seen: from 0, from the top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Squares are numbered from Black's side, which is at the top when White is `near`. */
function turned(index: number, near: Colour): number {
  return near === 'white' ? index : BOARD_SIZE - 1 - index;
}

export function squareOn({ x, y }: Spot, near: Colour): Square | undefined {
  return squareAt(turned(y, near), turned(x, near));
}

export function spotOf(square: Square, near: Colour): Spot {
  return { x: turned(columnOf(square), near), y: turned(rowOf(square), near) };
}

/** A value for `translate`. */
export function placeOf(square: Square, near: Colour): string {
  const { x, y } = spotOf(square, near);
  return `${100 * x}% ${100 * y}%`;
}
