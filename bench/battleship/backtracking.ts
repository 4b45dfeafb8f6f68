import { MIN_PLAYABLE_LAYOUTS, type Verdict } from '@/lib/battleship/layouts/verdict';
import { packingOf } from '@/lib/battleship/layouts/sweep/packing';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { SearchContext } from '@/lib/budget';

/** The peer: an area test, then ship after ship, largest first, on a bit mask for each row. */
export function backtrackingVerdict(rules: LayoutRules, context: SearchContext): Verdict {
  const { width, height, groups, spare } = packingOf(rules);
  const ships = groups.flatMap((group) => Array.from({ length: group.count }, () => group));
  const rows = new Int32Array(height);
  let found = 0;

  function place(index: number, firstCell: number): void {
    const ship = ships[index];
    if (!ship) return void found++;
    for (let cell = firstCell; cell < width * height && found < MIN_PLAYABLE_LAYOUTS && context.spent() < 1; cell++) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (const { across, down } of ship.blocks) {
        const mask = ((1 << across) - 1) << x;
        const claimed = rows.subarray(y, y + down);
        if (x + across > width || y + down > height || claimed.some((row) => row & mask)) continue;
        claimed.forEach((row, at) => (claimed[at] = row ^ mask));
        place(index + 1, ships[index + 1] === ship ? cell + 1 : 0);
        claimed.forEach((row, at) => (claimed[at] = row ^ mask));
      }
    }
  }

  if (spare >= 0) place(0, 0);
  if (found >= MIN_PLAYABLE_LAYOUTS) return 'playable';
  if (context.spent() >= 1) return 'undecided';
  return found === 0 ? 'impossible' : 'trivial';
}
