import type { Constraints } from './constraints';
import { type Bits, firstIn, hasBit } from './placements';

// Backtracking with forward checking, on bit sets.

/** A search that meets many dead ends is given up too. */
const STEPS_PER_LAYOUT = 4;

/** Every layout that agrees with the constraints, each as a list of placements. Null if there are more than `limit`. */
export function enumerate({ table, afloat, ships, required }: Constraints, limit: number): number[][] | null {
  const { words, conflicts, covering } = table;
  const unplaced = afloat.map(({ count }) => count);
  const freeAfter: Bits[] = Array.from({ length: ships.length + 1 }, () => new Int32Array(words));
  const placed: number[] = [];
  const layouts: number[][] = [];
  let stepsLeft = limit * STEPS_PER_LAYOUT;

  /** Tries each free placement of a kind: those on `cell` if one is given. False once the search is given up. */
  function tryKind(kind: number, cell: number | undefined): boolean {
    const { from, to, openBits } = afloat[kind]!;
    const free = freeAfter[placed.length]!;
    const next = freeAfter[placed.length + 1]!;
    unplaced[kind]!--;
    for (let word = from >> 5; word <= (to - 1) >> 5; word++) {
      let bits = free[word]! & openBits[word]! & (cell === undefined ? -1 : covering[cell]![word]!);
      for (; bits !== 0; bits &= bits - 1) {
        const placement = firstIn(word, bits);
        // Later sisters keep off a placement that has been tried, so that equal ships are not told apart.
        free[word]! &= ~(bits & -bits);
        if (placed.push(placement) < ships.length) {
          for (let at = 0; at < words; at++) next[at] = free[at]! & ~conflicts[placement * words + at]!;
        }
        if (!search()) return false;
        placed.pop();
      }
    }
    unplaced[kind]!++;
    return true;
  }

  function bareCell(): number | undefined {
    for (const cell of required) {
      let ship = 0;
      while (ship < placed.length && !hasBit(covering[cell]!, placed[ship]!)) ship++;
      if (ship === placed.length) return cell;
    }
    return undefined;
  }

  function search(): boolean {
    if (--stepsLeft < 0) return false;
    const bare = bareCell();
    if (placed.length === ships.length) return bare !== undefined || layouts.push(placed.slice()) <= limit;
    for (let kind = 0; kind < afloat.length; kind++) {
      if (unplaced[kind] === 0) continue;
      if (!tryKind(kind, bare)) return false;
      if (bare === undefined) break;
    }
    return true;
  }

  freeAfter[0]!.fill(-1);
  return search() ? layouts : null;
}
