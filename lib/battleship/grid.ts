import { range } from '../arrays';

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** Clockwise. */
export const DIRECTION_NAMES = ['right', 'down', 'left', 'up'] as const;
export type Direction = (typeof DIRECTION_NAMES)[number];

export const DIRECTIONS: Readonly<Record<Direction, Cell>> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

export const ALONG_AND_ACROSS: readonly Cell[] = Object.values(DIRECTIONS);

const ALL_ROUND: readonly Cell[] = [
  ...ALONG_AND_ACROSS,
  { x: 1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

export function onGrid(grid: Grid, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export function indexOf(grid: Grid, { x, y }: Cell): number {
  return y * grid.width + x;
}

export function cellAt(grid: Grid, index: number): Cell {
  return { x: index % grid.width, y: Math.floor(index / grid.width) };
}

export function allCells(grid: Grid): Cell[] {
  return range(grid.width * grid.height).map((index) => cellAt(grid, index));
}

export function rowsOf<T>(grid: Grid, valueAt: (cell: Cell) => T): T[][] {
  return range(grid.height).map((y) => range(grid.width).map((x) => valueAt({ x, y })));
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function step(cell: Cell, direction: Cell, times = 1): Cell {
  return { x: cell.x + direction.x * times, y: cell.y + direction.y * times };
}

export function clampToGrid(grid: Grid, { x, y }: Cell): Cell {
  return { x: Math.max(0, Math.min(grid.width - 1, x)), y: Math.max(0, Math.min(grid.height - 1, y)) };
}

/** The cells that share a side with this one. */
export function adjoining(grid: Grid, cell: Cell): Cell[] {
  return ALONG_AND_ACROSS.map((direction) => step(cell, direction)).filter((next) => onGrid(grid, next));
}

/** The cells that share a side or a corner with this one. */
export function surrounding(grid: Grid, cell: Cell): Cell[] {
  return ALL_ROUND.map((direction) => step(cell, direction)).filter((next) => onGrid(grid, next));
}

export function columnName(x: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

export function cellName({ x, y }: Cell): string {
  return `${columnName(x)}${y + 1}`;
}

/** How many cells lie between a cell and the nearer side, and between it and the nearer of top and bottom. */
export function fromEdges({ width, height }: Grid, { x, y }: Cell): [number, number] {
  return [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
}
