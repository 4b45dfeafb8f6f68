import { covers, type Ship } from '../ship';

/** `cells` without these fleets, which it counts already. */
export function withoutFleets(cells: readonly (readonly number[])[], fleets: readonly (readonly Ship[])[]): number[][] {
  return cells.map((row, y) =>
    row.map((count, x) => Math.max(0, count - fleets.filter((fleet) => covers(fleet.flat(), { x, y })).length)),
  );
}

/** How popular a fleet's cells are, over how popular those of the fleets counted in `cells` are on average. */
export function exposureOf(fleet: readonly Ship[], cells: readonly (readonly number[])[]): number {
  const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
  const own = fleet.flat().map(({ x, y }) => cells[y]?.[x] ?? 0);
  const usual = sum(cells.flat().map((count) => count * count)) / sum(cells.flat());
  return sum(own) / own.length / usual;
}
