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

export type ShipClass = (typeof CLASSES_BY_SIZE)[number][number];

export interface ShipName {
  readonly shipClass: ShipClass;
  /** From 1; null for the only ship of its class in the fleet. */
  readonly number: number | null;
}

/**
 * `ordinal` counts the ships of this size that the opponent learnt of earlier, so a name hints at no position.
 * `ofThisSize` is how many the fleet has.
 */
export function shipName(size: number, ordinal: number, ofThisSize: number): ShipName {
  const classes: readonly ShipClass[] = CLASSES_BY_SIZE[size - 1] ?? [];
  const turn = ordinal % classes.length;
  const shipClass = classes[turn];
  if (!shipClass) throw new RangeError(`No ship has size ${size}`);
  const hasSisters = turn + classes.length < ofThisSize;
  return { shipClass, number: hasSisters ? Math.floor(ordinal / classes.length) + 1 : null };
}

/** Names ships in the order given. */
export function nameShips<T extends { readonly size: number }>(ships: readonly T[]): (T & ShipName)[] {
  return ships.map((ship, index) => {
    const isSameSize = (other: T): boolean => other.size === ship.size;
    const ordinal = ships.slice(0, index).filter(isSameSize).length;
    return { ...ship, ...shipName(ship.size, ordinal, ships.filter(isSameSize).length) };
  });
}
