import { blankOdds } from '@/lib/battleship/bots/admiral/habits';
import { TUNED } from '@/lib/battleship/bots/admiral/tuning';
import { placementTableOf } from '@/lib/battleship/odds/placements';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { meanAndError } from '../report';
import type { Options } from '../runner';
import { admiralsFleets, FIRST_REPORTED_SEED } from './fleets';
import { frequenciesIn, type Match, shootAt } from './match';
import { TEN_BY_TEN } from './rulesets';

const TRAINING_FLEETS = 5_000;
const FITTING_STEPS = 3;
const FITTING_PASSES = 20_000;

/** The weights under which whole fleets have ships in each placement as often as this. */
function weightsFor(rules: LayoutRules, frequencies: Float64Array): Float64Array {
  const table = placementTableOf(rules);
  let weights = table.evenWeights();
  for (let step = 0; step < FITTING_STEPS; step++) {
    const odds = blankOdds(table, weights, FITTING_PASSES);
    weights = weights.map((weight, placement) => (weight * (frequencies[placement] ?? 0)) / (odds[placement] ?? 1));
  }
  return weights;
}

export async function benchHiding({ full, only = 'Standard' }: Options): Promise<void> {
  const games = full ? 1_500 : 500;
  for (const [label, rules] of Object.entries(TEN_BY_TEN).filter(([name]) => name.includes(only))) {
    const fleets = await admiralsFleets(rules, TRAINING_FLEETS + games, FIRST_REPORTED_SEED);
    const weights = weightsFor(rules, frequenciesIn(rules, fleets.splice(0, TRAINING_FLEETS)));
    const hunters: Record<string, Omit<Match, 'rules'>> = {
      Density: { strategy: 'Density' },
      Captain: { strategy: 'Captain' },
      Admiral: { strategy: 'Admiral' },
      'Trained on its fleets': { strategy: 'Trained Admiral', learnt: { weights, sharedWater: 0 } },
      'Also told its formula': {
        strategy: 'Trained Admiral',
        learnt: { weights, sharedWater: TUNED.hiding.sharedWater },
      },
    };
    const rows: Record<string, string> = {};
    for (const [name, hunter] of Object.entries(hunters))
      rows[name] = meanAndError(await shootAt(label, { rules, ...hunter }, fleets));
    console.log(`${label}: shots that each hunter needs, over ${games} of the Admiral's fleets`);
    console.table(rows);
  }
}
