import { range } from '@/lib/battleship/grid';
import { placementTableOf } from '@/lib/battleship/odds/berths';
import { rejectionSample } from '@/lib/battleship/odds/scatter';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { shipAt, type Ship } from '@/lib/battleship/ship';
import { seeded } from '@/lib/testing/seeded';
import { runAll } from '../pool';

/** No tuning was done on the fleets that this gives. */
const FIRST_SEED = 1_000_000;

/** Exactly uniform, by rejection, however long that takes. */
export function uniformFleet({ rules, seed }: { rules: LayoutRules; seed: number }): Ship[] {
  const table = placementTableOf(rules);
  return table.posesAt(rejectionSample(table, Infinity, seeded(seed)) ?? []).map(shipAt);
}

export function uniformFleets(label: string, rules: LayoutRules, count: number): Promise<Ship[][]> {
  const draws = range(count).map((index) => ({ rules, seed: FIRST_SEED + index }));
  return runAll(`${label}, fleets`, 'uniformFleet', draws);
}
