import { randomBelow, type Random } from '../../random';
import type { PlacementTable } from './berths';

/**
 * Drops every ship at random, and starts afresh if two clash, so that every layout is exactly as likely as any other.
 * Gives their placements, or null after that many tries.
 */
export function rejectionSample(table: PlacementTable, tries: number, random: Random): number[] | null {
  const ships = table.kinds.flatMap((kind) => Array.from({ length: kind.count }, () => kind));
  if (ships.some(({ from, to }) => from === to)) return null;
  const layout = ships.map(() => 0);
  for (let placed = 0; placed < ships.length;) {
    const { from, to } = ships[placed]!;
    const placement = (layout[placed] = from + randomBelow(random, to - from));
    let clear = 0;
    while (clear < placed && !table.clash(layout[clear]!, placement)) clear++;
    if (clear === placed) placed++;
    else if (--tries > 0) placed = 0;
    else return null;
  }
  return layout;
}
