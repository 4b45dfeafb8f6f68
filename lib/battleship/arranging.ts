import { clampToGrid, type Cell, type Grid } from './grid';
import type { Placement } from './ship';

/** Moves a ship's top left cell to `to`, nudged back on to the board at an edge. */
export function moved(grid: Grid, ship: Placement, to: Cell): Placement {
  const overhang = ship.size - 1;
  const room = ship.vertical
    ? { width: grid.width, height: grid.height - overhang }
    : { width: grid.width - overhang, height: grid.height };
  return { ...ship, ...clampToGrid(room, to) };
}

/** Turns a ship about one of its cells. Null where the board is too narrow for it to lie the other way. */
export function rotated(grid: Grid, ship: Placement, about: Cell = ship): Placement | null {
  if (ship.size === 1) return ship;
  if (ship.size > (ship.vertical ? grid.width : grid.height)) return null;
  const to = { x: about.x - (about.y - ship.y), y: about.y - (about.x - ship.x) };
  return moved(grid, { ...ship, vertical: !ship.vertical }, to);
}

export function samePlacement(a: Placement, b: Placement): boolean {
  return a.x === b.x && a.y === b.y && a.size === b.size && (a.vertical === b.vertical || a.size === 1);
}

export function countMoved(from: readonly Placement[], to: readonly Placement[]): number {
  return to.filter((ship) => !from.some((other) => samePlacement(ship, other))).length;
}

/** A fleet counts as a person's own work once half its ships have left where Shuffle put them. */
export function isArranged(dealt: readonly Placement[], ships: readonly Placement[]): boolean {
  return countMoved(dealt, ships) * 2 >= ships.length;
}
