import { accept, refuse, type Result } from '../refusal';
import { cellName, onGrid, type Cell } from './grid';
import { refusalOfManifest } from './manifest';
import type { LayoutRules, Ruleset } from './ruleset';
import { inFleetOrder, kindOf, shipAt, sizeOf, type Pose, type Ship } from './ship';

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
