import { range, type Cell } from './grid';

/** A ship is a set of cells, listed in reading order. */
export type Ship = readonly Cell[];

/** A straight ship, by its top left cell. */
export interface Placement extends Cell {
  readonly size: number;
  readonly vertical: boolean;
}

export function shipAt({ x, y, size, vertical }: Placement): Cell[] {
  return range(size).map((offset) => (vertical ? { x, y: y + offset } : { x: x + offset, y }));
}

export function placementOf(ship: Ship): Placement {
  const x = Math.min(...ship.map((cell) => cell.x));
  const y = Math.min(...ship.map((cell) => cell.y));
  return { x, y, size: ship.length, vertical: ship.some((cell) => cell.y !== y) };
}

/** Largest first. Equal ships stay in the order given, so each keeps the name that it had while being placed. */
export function inFleetOrder(placements: readonly Placement[]): Placement[] {
  return placements.toSorted((a, b) => b.size - a.size);
}
