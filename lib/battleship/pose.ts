import { HULL_IDS, type HullId } from './arsenal/hulls';
import { allCells, onGrid, range, type Grid } from './grid';
import {
  boxAround,
  straightPoseOf,
  shiftedTo,
  shipAt,
  type HullPose,
  type Pose,
  type Ship,
  type ShipKind,
} from './ship';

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
