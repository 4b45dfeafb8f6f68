import { accept, type Refusal, refuse, type Result } from '../refusal';
import { costOf, HULL_IDS, type HullId, pricesOf } from './arsenal/hulls';
import { allCells, type Cell, cellName, onGrid, step } from './grid';
import {
  type BoardRules,
  type LayoutRules,
  listOf,
  MAX_FREE_CELLS,
  MAX_SHIP_SIZE,
  MAX_SHIPS,
  type Ruleset,
  sizesOf,
} from './ruleset';
import { hullOf, inFleetOrder, kindOf, type Pose, type Ship, shipAt, type ShipKind, sizeOf, waysToLie } from './ship';

/** What ships a fleet has, without where they lie. */
export type Manifest = readonly ShipKind[];

/** Up to this share of a board, any ships that fit by themselves fit together. */
const ROOMY = 0.55;

function isHull(kind: ShipKind): kind is HullId {
  return typeof kind !== 'number';
}

/** Where a fleet with this manifest can lie. They hold nothing of the order in which it was listed. */
export function layoutRulesFor({ width, height, spacing }: BoardRules, manifest: Manifest): LayoutRules {
  const hulls = HULL_IDS.flatMap((id) => manifest.filter(isHull).filter((hull) => hull === id));
  const ships = listOf(manifest.filter((kind) => typeof kind === 'number'));
  return { width, height, spacing, ships, ...(hulls.length > 0 && { hulls }) };
}

export function manifestOf({ ships, hulls }: LayoutRules): Manifest {
  return hulls ?? sizesOf(ships);
}

/** What one of the ships of such a fleet is. */
export function kindIn(rules: LayoutRules | Ruleset, ship: Ship): ShipKind {
  return 'hulls' in rules || ('fleet' in rules && rules.fleet === 'bought') ? hullOf(ship) : ship.length;
}

/** How much of its allowance a fleet of the player's choosing takes: cells in free play, or money. */
export function allowanceFor(rules: Ruleset, manifest: Manifest): { used: number; allowed: number } {
  if (rules.fleet === 'bought')
    return { used: costOf(rules, manifest.filter(isHull)), allowed: pricesOf(rules).budget };
  return { used: manifest.reduce<number>((cells, kind) => cells + sizeOf(kind), 0), allowed: MAX_FREE_CELLS };
}

function refusalOfMismatch(wanted: LayoutRules, manifest: Manifest): Refusal | null {
  const [expected, actual] = [wanted, layoutRulesFor(wanted, manifest)].map((rules) => manifestOf(rules).join(', '));
  return actual === expected ? null : refuse('fleet_mismatch', { expected: expected ?? '', actual: actual || '-' });
}

export function refusalOfManifest(rules: Ruleset, manifest: Manifest): Refusal | null {
  const isBought = rules.fleet === 'bought';
  if (manifest.some((kind) => isHull(kind) !== isBought)) return refuse(isBought ? 'hulls_needed' : 'hulls_unwanted');
  if (rules.fleet === 'fixed') return refusalOfMismatch(rules, manifest);
  if (manifest.length === 0 || manifest.length > MAX_SHIPS) return refuse('ship_count', { most: MAX_SHIPS });
  if (manifest.some((kind) => sizeOf(kind) > MAX_SHIP_SIZE)) return refuse('ship_too_long', { most: MAX_SHIP_SIZE });
  const allowance = allowanceFor(rules, manifest);
  return allowance.used > allowance.allowed ? refuse(isBought ? 'over_budget' : 'too_many_cells', allowance) : null;
}

/** The share of the board that a ship claims, with the water to its right and below it where ships lie apart. */
export function shareOfBoard(board: BoardRules, kind: ShipKind): number {
  const ship = waysToLie(kind)
    .map(shipAt)
    .find((cells) => cells.every((cell) => onGrid(board, cell)));
  if (!ship) return Infinity;
  if (board.spacing === 'touching') return ship.length / (board.width * board.height);
  const square = allCells({ width: 2, height: 2 });
  const claimed = new Set(ship.flatMap((cell) => square.map((offset) => cellName(step(cell, offset)))));
  return claimed.size / ((board.width + 1) * (board.height + 1));
}

/** Those of these ships, taken in turn, that leave the board roomy. */
export function roomyPartOf<Kind extends ShipKind>(board: BoardRules, manifest: readonly Kind[]): Kind[] {
  let taken = 0;
  return manifest.filter((kind) => {
    const withIt = taken + shareOfBoard(board, kind);
    if (withIt <= ROOMY) taken = withIt;
    return withIt <= ROOMY;
  });
}

export interface Conflict {
  readonly code: 'ships_overlap' | 'ships_touch';
  /** The two ships' places in the list. */
  readonly between: readonly [number, number];
  readonly at: Cell;
}

function cellWithin(reach: number, ship: Ship, other: Ship): Cell | undefined {
  return ship.find((a) => other.some((b) => Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach));
}

export function conflictsIn(ships: readonly Ship[], spacing: LayoutRules['spacing']): Conflict[] {
  return ships.flatMap((ship, later) =>
    ships.slice(0, later).flatMap((other, earlier): Conflict[] => {
      const shared = cellWithin(0, ship, other);
      if (shared) return [{ code: 'ships_overlap', between: [earlier, later], at: shared }];
      const touching = spacing === 'apart' && cellWithin(1, ship, other);
      return touching ? [{ code: 'ships_touch', between: [earlier, later], at: touching }] : [];
    }),
  );
}

export function checkFleet(rules: Ruleset, poses: readonly Pose[]): Result<Cell[][]> {
  const ordered = inFleetOrder(poses);
  const refusal = refusalOfManifest(rules, ordered.map(kindOf));
  if (refusal) return refusal;

  const stray = ordered.find((pose) => !shipAt(pose).every((cell) => onGrid(rules, cell)));
  if (stray) return refuse('ship_off_board', { size: sizeOf(kindOf(stray)), x: String(stray.x), y: String(stray.y) });

  const ships = ordered.map(shipAt);
  const [conflict] = conflictsIn(ships, rules.spacing);
  return conflict ? refuse(conflict.code, { cell: cellName(conflict.at) }) : accept(ships);
}
