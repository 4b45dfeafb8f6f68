import { markAt, type Chart } from './chart';
import { sizesOf } from './fleet-list';
import type { LayoutRules } from './ruleset';
import type { Ship } from './ship';
import { nameShips, type ShipName } from './ship-class';

/** `afloat` is all that can be said of a hidden ship, which may or may not have been hit. */
export type ShipState = 'safe' | 'hit' | 'sunk' | 'afloat';

export interface RosterShip extends ShipName {
  readonly size: number;
  readonly state: ShipState;
  /** Null while it is hidden. */
  readonly cells: Ship | null;
}

export function sizesAfloat(rules: LayoutRules, chart: Chart): number[] {
  const sizes = sizesOf(rules.ships);
  for (const wreck of chart.wrecks) sizes.splice(sizes.indexOf(wreck.length), 1);
  return sizes;
}

/** One side's ships by name, largest first. `fleet` is null for a viewer who may not see it. */
export function rosterOf(rules: LayoutRules, chart: Chart, fleet: readonly Ship[] | null): RosterShip[] {
  type Unnamed = Omit<RosterShip, keyof ShipName>;
  const has = (ship: Ship, mark: 'hit' | 'sunk'): boolean => ship.some((cell) => markAt(chart, cell) === mark);
  const sunk = chart.wrecks.map((cells): Unnamed => ({ size: cells.length, state: 'sunk', cells }));
  const afloat = fleet
    ? fleet
        .filter((cells) => !has(cells, 'sunk'))
        .map((cells): Unnamed => ({ size: cells.length, state: has(cells, 'hit') ? 'hit' : 'safe', cells }))
    : sizesAfloat(rules, chart).map((size): Unnamed => ({ size, state: 'afloat', cells: null }));
  return nameShips([...sunk, ...afloat]).sort((a, b) => b.size - a.size);
}
