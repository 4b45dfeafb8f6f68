import { HULLS, type HullId } from './arsenal/hulls';
import { range, sameCell, step, type Cell, type Grid } from './grid';

/** A ship is a set of cells, listed in reading order. */
export type Ship = readonly Cell[];

/** What a ship is: the size of a straight one, or a hull from the shipyard. */
export type ShipKind = number | HullId;

/** A straight ship, by its top left cell. */
export interface StraightPose extends Cell {
  readonly size: number;
  readonly vertical: boolean;
}

/** A hull, mirrored left to right and then turned clockwise in quarters, by the top left corner of the box around it. */
export interface HullPose extends Cell {
  readonly hull: HullId;
  readonly turns: number;
  readonly mirrored: boolean;
}

export type Pose = StraightPose | HullPose;

export function kindOf(pose: Pose): ShipKind {
  return 'hull' in pose ? pose.hull : pose.size;
}

export function sizeOf(kind: ShipKind): number {
  return typeof kind === 'number' ? kind : HULLS[kind].cells.length;
}

export function boxAround(ship: Ship): Cell & Grid {
  const [xs, ys] = [ship.map(({ x }) => x), ship.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** The same shape, in reading order, with the corner of its box at `corner`. */
export function shiftedTo(corner: Cell, cells: readonly Cell[]): Cell[] {
  const offset = step(corner, boxAround(cells), -1);
  return cells.map((cell) => step(cell, offset)).sort((a, b) => a.y - b.y || a.x - b.x);
}

export function shipAt(pose: Pose): Cell[] {
  const { x, y } = pose;
  if ('size' in pose) return range(pose.size).map((part) => (pose.vertical ? { x, y: y + part } : { x: x + part, y }));
  let cells = HULLS[pose.hull].cells.map((cell) => (pose.mirrored ? { x: -cell.x, y: cell.y } : cell));
  for (let turn = 0; turn < pose.turns; turn++) cells = cells.map((cell) => ({ x: -cell.y, y: cell.x }));
  return shiftedTo(pose, cells);
}

export function straightPoseOf(ship: Ship): StraightPose {
  const { x, y, height } = boxAround(ship);
  return { x, y, size: ship.length, vertical: height > 1 };
}

export function covers(ship: Ship, cell: Cell): boolean {
  return ship.some((part) => sameCell(part, cell));
}

/**
 * Straight ships go largest first. Equal ones stay in the order given, so each keeps the name that it had while being
 * placed. Hulls all do, as orders name them by their places.
 */
export function inFleetOrder<T extends Pose>(poses: readonly T[]): T[] {
  const rank = (pose: Pose): number => ('size' in pose ? pose.size : 0);
  return poses.toSorted((a, b) => rank(b) - rank(a));
}
