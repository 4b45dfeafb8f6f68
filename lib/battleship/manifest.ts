import { type Refusal, refuse } from '../refusal';
import { HULL_IDS, type HullId } from './arsenal/hulls';
import { costOf, pricesOf } from './arsenal/terms';
import { listOf, sizesOf } from './fleet-list';
import { allCells, cellName, onGrid, step } from './grid';
import { MAX_FREE_CELLS, MAX_SHIP_SIZE, MAX_SHIPS } from './limits';
import { hullOf, waysToLie } from './pose';
import type { LayoutRules, Ruleset, BoardRules } from './ruleset';
import { type Ship, shipAt, type ShipKind, sizeOf } from './ship';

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
