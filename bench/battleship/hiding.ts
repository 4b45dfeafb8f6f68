import { range } from '@/lib/arrays';
import { hiddenFleet } from '@/lib/battleship/bots/admiral/hiding';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { type Ship, shipAt, straightPoseOf } from '@/lib/battleship/ship';
import { coverageOf } from '@/lib/battleship/statistics';
import { seededContext } from '@/lib/testing/seeded';
import { mean, meanAndError, pairedDifference, rounded } from '../report';
import { type Options, runAll } from '../runner';
import { shootAt, uniformFleets } from './match';
import { TEN_BY_TEN } from './rulesets';

export function admiralsFleet({ rules, seed }: { rules: LayoutRules; seed: number }): Ship[] {
  const fleet = hiddenFleet(rules, seededContext(seed));
  if (!fleet.ok) throw new Error(`The Admiral could not place its fleet: ${fleet.code}`);
  return fleet.value.map(shipAt);
}

/** How much better a guess the best cell is than the worst. */
function unevenness(rules: LayoutRules, fleets: readonly Ship[][]): number {
  const covered = coverageOf(
    rules,
    fleets.flat().map((ship) => [straightPoseOf(ship), 1] as const),
  ).flat();
  return rounded(Math.max(...covered) / Math.min(...covered));
}

/** The Admiral picks its fleets by how long they last against Density, so that hunter alone would flatter it. */
const HUNTERS = ['Density', 'Captain', 'Admiral'] as const;
const FLEETS = 800;

export async function benchHiding({ full }: Options): Promise<void> {
  for (const [label, rules] of Object.entries(full ? TEN_BY_TEN : { Standard: TEN_BY_TEN.Standard })) {
    const uniform = await uniformFleets(label, rules, FLEETS);
    const hidden = await runAll(
      `${label}, hiding`,
      { admiralsFleet },
      range(FLEETS).map((seed) => ({ rules, seed })),
    );
    const rows: Record<string, object> = {};
    for (const strategy of HUNTERS) {
      const onUniform = await shootAt(label, { rules, strategy, tallies: [] }, uniform);
      const onHidden = await shootAt(label, { rules, strategy, tallies: [] }, hidden);
      rows[strategy] = {
        uniform: meanAndError(onUniform),
        hidden: meanAndError(onHidden),
        more: pairedDifference(onHidden, onUniform),
        ratio: rounded(mean(onHidden) / mean(onUniform)),
      };
    }
    console.log(`${label}: shots that each hunter needs, over ${FLEETS} fleets of each kind`);
    console.table(rows);
    console.log(
      `Best over worst cell: ${unevenness(rules, uniform)} in uniform fleets, ${unevenness(rules, hidden)} in hidden ones`,
    );
  }
}
