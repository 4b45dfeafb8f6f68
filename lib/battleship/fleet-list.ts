/** `[[size, count], ...]` */
export type FleetList = [size: number, count: number][];

export function countShips(ships: FleetList): number {
  return ships.reduce((total, [, count]) => total + count, 0);
}

/** One size for each ship, largest first. */
export function sizesOf(ships: FleetList): number[] {
  return ships.flatMap(([size, count]) => Array<number>(count).fill(size)).sort((a, b) => b - a);
}

export function listOf(sizes: readonly number[]): FleetList {
  return mergeShips(sizes.map((size) => [size, 1]));
}

/** The one way to write a fleet: each size once, largest first, none with a count of 0. */
export function mergeShips(ships: FleetList): FleetList {
  const counts = new Map<number, number>();
  for (const [size, count] of ships) counts.set(size, (counts.get(size) ?? 0) + count);
  return [...counts].filter(([, count]) => count > 0).sort(([a], [b]) => b - a);
}
