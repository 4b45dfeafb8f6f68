import type { Budget } from '../../budget';
import { shuffled } from '../../random';
import { sizesOf } from '../fleet-list';
import type { LayoutRules } from '../ruleset';
import type { Placement } from '../ship';
import { Berths } from './berths';

const MAX_DEAD_ENDS = 200_000;

export interface Search {
  readonly layouts: readonly Placement[][];
  /** Whether these are all that there are. */
  readonly complete: boolean;
}

/** Walks the cells in reading order: each begins a ship or stays empty, while enough area is left for the rest. */
export function findLayouts(rules: LayoutRules, wanted: number, budget: Budget): Search {
  const berths = new Berths(rules);
  const unplaced = new Map(rules.ships);
  const sizes = sizesOf(rules.ships);
  const placed: Placement[] = [];
  const layouts: Placement[][] = [];
  const deadEnds = new Set<string>();
  let stopped = false;

  function walk(index: number, spare: number): void {
    if (placed.length === sizes.length) return void layouts.push([...placed]);
    stopped ||= layouts.length >= wanted || budget.spent() >= 1;
    if (stopped || spare < 0) return;
    const x = index % berths.width;
    const y = Math.floor(index / berths.width);
    const row = berths.rows[y] ?? 0;
    if (row & (1 << x)) return walk(index + 1, spare);
    const key = [index, row >> x, berths.rows.subarray(y + 1), ...unplaced.values()].join();
    if (deadEnds.has(key)) return;

    const foundBefore = layouts.length;
    for (const [size, count] of unplaced) {
      for (const placement of count > 0 ? shuffled(budget.random, berths.freeAt(x, y, size)) : []) {
        berths.toggle(placement);
        unplaced.set(size, count - 1);
        placed.push(placement);
        walk(index + 1, spare);
        placed.pop();
        unplaced.set(size, count);
        berths.toggle(placement);
      }
    }
    walk(index + 1, spare - 1);
    if (layouts.length === foundBefore && deadEnds.size < MAX_DEAD_ENDS) deadEnds.add(key);
  }

  const spare = sizes.reduce((area, size) => area - berths.areaOf(size), berths.width * berths.height);
  walk(0, spare);
  return { layouts, complete: !stopped };
}
