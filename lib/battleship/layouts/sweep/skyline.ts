// A skyline says how far down each column is filled, counted from the row being swept: four bits a column.

export function depthAt(skyline: Int32Array, column: number, at = 0): number {
  return (skyline[at + (column >> 3)]! >>> ((column & 7) << 2)) & 15;
}

export function deepen(skyline: Int32Array, column: number, cells: number): void {
  skyline[column >> 3]! += cells << ((column & 7) << 2);
}

/** The skyline of a rectangle by itself. */
export function skylineOf(x: number, across: number, down: number): Int32Array {
  const skyline = new Int32Array(3);
  for (let column = x; column < x + across; column++) deepen(skyline, column, down);
  return skyline;
}

/** Fills a slot one column wide, where no ship that lies apart can go. Gives the area that this wastes. */
export function fillSlot(skyline: Int32Array, column: number, width: number): number {
  if (column < 0 || column >= width) return 0;
  const left = column > 0 ? depthAt(skyline, column - 1) : 15;
  const right = column < width - 1 ? depthAt(skyline, column + 1) : 15;
  const wasted = Math.min(left, right) - depthAt(skyline, column);
  if (wasted <= 0) return 0;
  deepen(skyline, column, wasted);
  return wasted;
}
