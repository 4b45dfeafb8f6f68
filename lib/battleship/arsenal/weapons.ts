import { range } from '../../arrays';
import {
  allCells,
  ALONG_AND_ACROSS,
  type Cell,
  clampToGrid,
  type Direction,
  DIRECTION_NAMES,
  DIRECTIONS,
  type Grid,
  onGrid,
  step,
} from '../grid';

export const WEAPONS = ['shell', 'sonar', 'torpedo'] as const;
export type Weapon = (typeof WEAPONS)[number];

const TORPEDO_RUN = 4;

/** A weapon, aimed. It is all that the opponent learns of an order. */
export interface Aim extends Cell {
  readonly weapon: Weapon;
  /** Where a torpedo runs from its first cell. */
  readonly direction?: Direction | undefined;
}

/** The cells that it covers, cut off at the edge. */
export function footprintOf(grid: Grid, { weapon, x, y, direction = 'right' }: Aim): Cell[] {
  const from = { x, y };
  if (weapon === 'shell') return [from];
  const cells =
    weapon === 'sonar'
      ? [from, ...ALONG_AND_ACROSS.map((side) => step(from, side))]
      : range(TORPEDO_RUN).map((distance) => step(from, DIRECTIONS[direction], distance));
  return cells.filter((cell) => onGrid(grid, cell));
}

/** The torpedo that runs `direction` through `pivot`, as far along its run as `aim` had it, or as the edge allows. */
export function turnedAbout(grid: Grid, aim: Aim, pivot: Cell, direction: Direction): Aim {
  const along = Math.abs(pivot.x - aim.x) + Math.abs(pivot.y - aim.y);
  return { weapon: 'torpedo', ...clampToGrid(grid, step(pivot, DIRECTIONS[direction], -along)), direction };
}

export function everyAim(grid: Grid, weapon: Weapon): Aim[] {
  return allCells(grid).flatMap((cell): Aim[] =>
    weapon === 'torpedo' ? DIRECTION_NAMES.map((direction) => ({ weapon, ...cell, direction })) : [{ weapon, ...cell }],
  );
}
