import type { HullId } from './arsenal/hulls';
import { type Chart, markAt } from './chart';
import { kindIn, manifestOf } from './fleet';
import type { Cell } from './grid';
import type { LayoutRules } from './ruleset';
import { covers, type Ship, type ShipKind, sizeOf } from './ship';

/** Indexed by size less one. Ships of one size take these in turn. */
const CLASSES_BY_SIZE = [
  ['gunboat'],
  ['patrolBoat'],
  ['destroyer', 'submarine'],
  ['battleship'],
  ['carrier'],
  ['dreadnought'],
  ['supercarrier'],
  ['troopship'],
  ['tanker'],
  ['leviathan'],
] as const;

export type StraightClass = (typeof CLASSES_BY_SIZE)[number][number];
export type ShipClass = StraightClass | HullId;

export function kindOfClass(shipClass: ShipClass): ShipKind {
  const size = CLASSES_BY_SIZE.findIndex((classes: readonly ShipClass[]) => classes.includes(shipClass)) + 1;
  return size || (shipClass as HullId);
}

export interface ShipName {
  readonly shipClass: ShipClass;
  /** From 1; null for the only ship of its class in the fleet. */
  readonly number: number | null;
}

/**
 * `ordinal` counts the ships of this kind that the opponent learnt of earlier, so a name hints at no position.
 * `ofThisKind` is how many the fleet has.
 */
export function shipName(kind: ShipKind, ordinal: number, ofThisKind: number): ShipName {
  const classes: readonly ShipClass[] = typeof kind === 'number' ? (CLASSES_BY_SIZE[kind - 1] ?? []) : [kind];
  const turn = ordinal % classes.length;
  const shipClass = classes[turn];
  if (!shipClass) throw new RangeError(`No ship has size ${kind}`);
  const hasSisters = turn + classes.length < ofThisKind;
  return { shipClass, number: hasSisters ? Math.floor(ordinal / classes.length) + 1 : null };
}

/** Names ships in the order given. */
export function nameShips<T extends { readonly kind: ShipKind }>(ships: readonly T[]): (T & ShipName)[] {
  return ships.map((ship, index) => {
    const isAlike = (other: T): boolean => other.kind === ship.kind;
    const ordinal = ships.slice(0, index).filter(isAlike).length;
    return { ...ship, ...shipName(ship.kind, ordinal, ships.filter(isAlike).length) };
  });
}

/** `afloat` is all that can be said of a hidden ship, which may or may not have been hit. */
type ShipState = 'safe' | 'hit' | 'sunk' | 'afloat';

export interface RosterShip extends ShipName {
  readonly kind: ShipKind;
  readonly state: ShipState;
  /** Null while it is hidden. */
  readonly cells: Ship | null;
  /** The hits that named it. */
  readonly hits: Ship;
}

function without(kinds: readonly ShipKind[], gone: readonly ShipKind[]): ShipKind[] {
  const left = [...kinds];
  for (const kind of gone) left.splice(left.indexOf(kind), 1);
  return left;
}

export function kindsAfloat(rules: LayoutRules, chart: Chart): ShipKind[] {
  return without(
    manifestOf(rules),
    chart.wrecks.map((wreck) => kindIn(rules, wreck)),
  );
}

/** One side's ships by name, largest first. `fleet` is null for a viewer who may not see it. */
export function rosterOf(rules: LayoutRules, chart: Chart, fleet: readonly Ship[] | null): RosterShip[] {
  type Unnamed = Omit<RosterShip, keyof ShipName>;
  const has = (ship: Ship, mark: 'hit' | 'sunk'): boolean => ship.some((cell) => markAt(chart, cell) === mark);
  const seen = [...chart.wrecks, ...(fleet ?? []).filter((cells) => !has(cells, 'sunk'))].map((cells): Unnamed => {
    const state = (['sunk', 'hit'] as const).find((mark) => has(cells, mark)) ?? 'safe';
    return { kind: kindIn(rules, cells), state, cells, hits: [] };
  });
  const named = chart.identified.map(({ kind, hits }): Unnamed => {
    const ship = seen.find(({ cells }) => hits.some((hit) => cells && covers(cells, hit)));
    return { kind, state: 'hit', cells: null, ...ship, hits };
  });
  const known = [...named, ...seen.filter(({ cells }) => !named.some((ship) => ship.cells === cells))];
  const hidden = without(
    manifestOf(rules),
    known.map(({ kind }) => kind),
  ).map((kind): Unnamed => ({ kind, state: 'afloat', cells: null, hits: [] }));
  const place = ({ kind }: Unnamed): number => manifestOf(rules).indexOf(kind);
  return nameShips([...known, ...hidden]).sort((a, b) => sizeOf(b.kind) - sizeOf(a.kind) || place(a) - place(b));
}

/** The ship that is known to lie on this cell. */
export function shipAmong(roster: readonly RosterShip[], cell: Cell): RosterShip | undefined {
  return roster.find(({ cells, hits }) => covers(cells ?? hits, cell));
}
