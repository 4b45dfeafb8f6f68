import { randomBelow, type Random } from '../../random';
import type { Berths } from './berths';

/**
 * Drops every ship at random, and starts afresh if two clash, so that every layout is exactly as likely as any other.
 * Gives their berths, or null after that many tries.
 */
export function scatter(berths: Berths, tries: number, random: Random): number[] | null {
  const ships = berths.kinds.flatMap((kind) => Array.from({ length: kind.count }, () => kind));
  if (ships.some(({ from, to }) => from === to)) return null;
  const layout = ships.map(() => 0);
  for (let placed = 0; placed < ships.length;) {
    const { from, to } = ships[placed]!;
    const berth = (layout[placed] = from + randomBelow(random, to - from));
    let clear = 0;
    while (clear < placed && !berths.clash(layout[clear]!, berth)) clear++;
    if (clear === placed) placed++;
    else if (--tries > 0) placed = 0;
    else return null;
  }
  return layout;
}
