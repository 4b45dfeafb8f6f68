import { type Random, shuffled } from '../random';
import { conflictsIn, type Manifest } from './fleet';
import { type Cell, clampToGrid, type Grid } from './grid';
import type { BoardRules } from './ruleset';
import { boxAround, covers, everyPlaceFor, kindOf, type Pose, poseOf, shipAt, type ShipKind } from './ship';

/** Moves the top left corner of a ship's box to `to`, nudged back on to the board at an edge. */
export function moved<T extends Pose>(grid: Grid, ship: T, to: Cell): T {
  const { width, height } = boxAround(shipAt(ship));
  return { ...ship, ...clampToGrid({ width: grid.width - width + 1, height: grid.height - height + 1 }, to) };
}

function reshaped(grid: Grid, ship: Pose, change: (cell: Cell) => Cell): Pose | null {
  const cells = shipAt(ship).map(change);
  const box = boxAround(cells);
  return box.width > grid.width || box.height > grid.height ? null : moved(grid, poseOf(cells, kindOf(ship)), box);
}

/**
 * Turns a ship about one of its cells: a straight one back and forth, and a hull clockwise.
 * Null where the board is too narrow for it to lie the other way.
 */
export function rotated(grid: Grid, ship: Pose, about?: Cell): Pose | null {
  const pivot = about ?? ship;
  const turned = reshaped(grid, ship, ({ x, y }) => ({
    x: pivot.x + (y - pivot.y) * ('hull' in ship ? -1 : 1),
    y: pivot.y + (x - pivot.x),
  }));
  return turned && !about ? moved(grid, turned, ship) : turned;
}

export function mirrored(grid: Grid, ship: Pose): Pose {
  const { x: left, width } = boxAround(shipAt(ship));
  return reshaped(grid, ship, ({ x, y }) => ({ x: 2 * left + width - 1 - x, y })) ?? ship;
}

/** A random place for one more ship. Null if the others leave none where they lie. */
function placeAmong(board: BoardRules, others: readonly Pose[], kind: ShipKind, random: Random): Pose | null {
  const ships = others.map(shipAt);
  const isClear = (place: readonly Cell[]): boolean =>
    ships.every((other) => conflictsIn([other, place], board.spacing).length === 0);
  const place = shuffled(random, everyPlaceFor(board, kind)).find(isClear);
  return place ? poseOf(place, kind) : null;
}

function lieAlike(a: Pose, b: Pose): boolean {
  return kindOf(a) === kindOf(b) && shipAt(a).every((cell) => covers(shipAt(b), cell));
}

/** A fleet counts as a person's own work once half its ships have left where Shuffle put them. */
export function isArranged(dealt: readonly Pose[], ships: readonly Pose[]): boolean {
  return ships.filter((ship) => !dealt.some((other) => lieAlike(ship, other))).length * 2 >= ships.length;
}

/** A fleet of these ships that leaves as many as it can where they lie. Null if a new one finds no room among them. */
export function refitted(board: BoardRules, ships: readonly Pose[], manifest: Manifest, random: Random): Pose[] | null {
  const wanted = [...manifest];
  const fleet = ships.filter((ship) => wanted.includes(kindOf(ship)) && wanted.splice(wanted.indexOf(kindOf(ship)), 1));
  for (const kind of wanted) {
    const ship = placeAmong(board, fleet, kind, random);
    if (!ship) return null;
    fleet.push(ship);
  }
  return fleet;
}
