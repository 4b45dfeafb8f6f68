import type { HullId } from './arsenal/hulls';
import type { ShipKind } from './ship';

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
