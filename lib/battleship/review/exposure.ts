import { covers, type Ship } from '../ship';

/** `cells` without these fleets, which it counts already. */
export function withoutFleets(cells: readonly (readonly number[])[], fleets: readonly (readonly Ship[])[]): number[][] {
  return cells.map((row, y) =>
    row.map((count, x) => Math.max(0, count - fleets.filter((fleet) => covers(fleet.flat(), { x, y })).length)),
  );
}

/** How popular a fleet's cells are with two or more other `fleets`, over how popular each of theirs is with the rest. */
export function predictabilityOf(
  fleet: readonly Ship[],
  cells: readonly (readonly number[])[],
  fleets: number,
): number {
  const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);
  const own = fleet.flat().map(({ x, y }) => (cells[y]?.[x] ?? 0) / fleets);
  const usual = sum(cells.flat().map((count) => (count * (count - 1)) / (fleets - 1))) / sum(cells.flat());
  return usual === 0 ? 1 : sum(own) / own.length / usual;
}
