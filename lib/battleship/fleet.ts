import { accept, refuse, type Result } from '../refusal';
import { sizesOf } from './fleet-list';
import { cellName, onGrid, type Cell } from './grid';
import type { LayoutRules } from './ruleset';
import { inFleetOrder, shipAt, type Placement, type Ship } from './ship';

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

export function checkFleet(rules: LayoutRules, placements: readonly Placement[]): Result<Cell[][]> {
  const ordered = inFleetOrder(placements);
  const expected = sizesOf(rules.ships).join(', ');
  const actual = ordered.map(({ size }) => size).join(', ');
  if (actual !== expected) return refuse('fleet_mismatch', { expected, actual: actual || '-' });

  const stray = ordered.find((placement) => !shipAt(placement).every((cell) => onGrid(rules, cell)));
  if (stray) return refuse('ship_off_board', { size: stray.size, x: String(stray.x), y: String(stray.y) });

  const ships = ordered.map(shipAt);
  const [conflict] = conflictsIn(ships, rules.spacing);
  return conflict ? refuse(conflict.code, { cell: cellName(conflict.at) }) : accept(ships);
}
