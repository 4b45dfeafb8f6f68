import { hiddenFleet } from '@/lib/battleship/bots/admiral/hiding';
import { range } from '@/lib/battleship/grid';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { shipAt, type Ship } from '@/lib/battleship/ship';
import { coverageOf } from '@/lib/battleship/statistics';
import { placementOf } from '@/lib/battleship/ship';
import { seededBudget } from '@/lib/testing/seeded';
import { mean, meanAndError, pairedDifference, rounded } from '../figures';
import type { Options } from '../options';
import { runAll } from '../pool';
import { uniformFleets } from './fleets';
import { shootAt } from './match';
import { TEN_BY_TEN } from './rulesets';

export function admiralsFleet({ rules, seed }: { rules: LayoutRules; seed: number }): Ship[] {
  const fleet = hiddenFleet(rules, seededBudget(seed));
  if (!fleet.ok) throw new Error(`The Admiral could not place its fleet: ${fleet.code}`);
  return fleet.value.map(shipAt);
}

/** How much better a guess the best cell is than the worst. */
function unevenness(rules: LayoutRules, fleets: readonly Ship[][]): number {
  const covered = coverageOf(
    rules,
    fleets.flat().map((ship) => [placementOf(ship), 1] as const),
  ).flat();
  return rounded(Math.max(...covered) / Math.min(...covered));
}

export async function benchHiding({ full }: Options): Promise<void> {
  const games = full ? 2_000 : 800;
  const rows: Record<string, object> = {};
  for (const [label, rules] of Object.entries(TEN_BY_TEN)) {
    const uniform = await uniformFleets(label, rules, games);
    const hidden = await runAll(
      `${label}, hiding`,
      'admiralsFleet',
      range(games).map((seed) => ({ rules, seed })),
    );
    const onUniform = await shootAt(label, { rules, gunner: 'Density', tallies: null }, uniform);
    const onHidden = await shootAt(label, { rules, gunner: 'Density', tallies: null }, hidden);
    rows[label] = {
      uniform: meanAndError(onUniform),
      hidden: meanAndError(onHidden),
      more: pairedDifference(onHidden, onUniform),
      ratio: rounded(mean(onHidden) / mean(onUniform)),
      'best / worst cell, uniform': unevenness(rules, uniform),
      'and hidden': unevenness(rules, hidden),
    };
  }
  console.log(`Shots that Density needs, over ${games} fleets of each kind`);
  console.table(rows);
}
