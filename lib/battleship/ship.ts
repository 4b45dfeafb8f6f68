import { range } from '../arrays';
import { HULL_IDS, type HullId, HULLS } from './arsenal/hulls';
import { allCells, type Cell, type Grid, onGrid, sameCell, step } from './grid';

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
function shiftedTo(corner: Cell, cells: readonly Cell[]): Cell[] {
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

// From a ship's cells back to what it is, and how it lies.

const CORNER = { x: 0, y: 0 };

function shapeOf(ship: Ship): string {
  return shiftedTo(CORNER, ship)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** Of the poses that give one shape, the plainest. */
const POSE_BY_SHAPE = new Map<string, HullPose>();
for (const hull of HULL_IDS) {
  for (const way of range(8)) {
    const pose = { hull, ...CORNER, turns: way % 4, mirrored: way >= 4 };
    if (!POSE_BY_SHAPE.has(shapeOf(shipAt(pose)))) POSE_BY_SHAPE.set(shapeOf(shipAt(pose)), pose);
  }
}

export function findHull(ship: Ship): HullPose | undefined {
  const pose = POSE_BY_SHAPE.get(shapeOf(ship));
  const { x, y } = boxAround(ship);
  return pose && { ...pose, x, y };
}

function hullPoseOf(ship: Ship): HullPose {
  const pose = findHull(ship);
  if (!pose) throw new RangeError('No hull has this shape');
  return pose;
}

export function hullOf(ship: Ship): HullId {
  return hullPoseOf(ship).hull;
}

export function poseOf(ship: Ship, kind: ShipKind): Pose {
  return typeof kind === 'number' ? straightPoseOf(ship) : hullPoseOf(ship);
}

/** Each different way in which such a ship can lie, in the top left corner. */
export function waysToLie(kind: ShipKind): Pose[] {
  if (typeof kind !== 'number') return [...POSE_BY_SHAPE.values()].filter(({ hull }) => hull === kind);
  return (kind === 1 ? [false] : [false, true]).map((vertical) => ({ ...CORNER, size: kind, vertical }));
}

export function everyPlaceFor(grid: Grid, kind: ShipKind): Ship[] {
  return waysToLie(kind)
    .flatMap((way) => allCells(grid).map((cell) => shipAt({ ...way, ...cell })))
    .filter((ship) => ship.every((cell) => onGrid(grid, cell)));
}
