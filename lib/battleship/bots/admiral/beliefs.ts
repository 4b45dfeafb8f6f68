import type { Tally } from '../../../tallies';
import type { Chart } from '../../chart';
import { constraintsOf } from '../../odds/constraints';
import { independentOdds } from '../../odds/odds';
import { type PlacementTable, placementTableOf } from '../../odds/placements';
import type { LayoutRules } from '../../ruleset';
import { blankOdds, localWeights, publishedWeights } from './habits';
import { BELIEFS, type ByBelief, TUNED } from './tuning';

// A mixture of beliefs about how the fleet was placed, updated by Bayes' rule with each ship taken by itself.

export interface Beliefs {
  readonly table: PlacementTable;
  /** Each placement's odds in a shuffled fleet. */
  readonly chance: Float64Array;
  /** How many times as likely as that each belief takes it to be. */
  readonly weights: ByBelief<Float64Array>;
}

/** Sampling may miss a placement that can occur. */
const LEAST_CHANCE = 1e-6;

/** Scales each kind's weights so that a shuffled ship has a weight of 1 on average. */
function normalised({ kinds }: PlacementTable, chance: Float64Array, weights: Float64Array): Float64Array {
  const scaled = weights.slice();
  for (const { from, to, count } of kinds) {
    let total = 0;
    for (let placement = from; placement < to; placement++) total += chance[placement]! * weights[placement]!;
    for (let placement = from; placement < to; placement++) scaled[placement]! *= count / total;
  }
  return scaled;
}

const published = new WeakMap<PlacementTable, Beliefs>();

function publishedBeliefs(table: PlacementTable): Beliefs {
  const known = published.get(table);
  if (known) return known;
  const chance = blankOdds(table).map((odds) => Math.max(odds, LEAST_CHANCE));
  const habits = publishedWeights(table);
  const weights = {
    shuffled: table.evenWeights(),
    habitual: normalised(table, chance, habits),
    edgeShy: normalised(
      table,
      chance,
      habits.map((weight) => 1 / weight),
    ),
  };
  published.set(table, { table, chance, weights });
  return { table, chance, weights };
}

/** A server's tallies stay the same list for many moves, and weighing them takes as long as a move. */
const corrected = new WeakMap<readonly Tally[], Beliefs>();

export function beliefsFor(rules: LayoutRules, tallies: readonly Tally[]): Beliefs {
  const known = corrected.get(tallies);
  if (known?.table === placementTableOf(rules)) return known;
  const { table, chance, weights } = publishedBeliefs(placementTableOf(rules));
  const habitual = normalised(table, chance, localWeights(table, weights.habitual, tallies));
  const beliefs = { table, chance, weights: { ...weights, habitual } };
  corrected.set(tallies, beliefs);
  return beliefs;
}

/** How likely each belief is, in the order of `BELIEFS`, given where ships have sunk and where the others can still lie. */
export function posteriorOf({ table, chance, weights }: Beliefs, chart: Chart, priors = TUNED.priors): number[] {
  const constraints = constraintsOf(table.rules, chart, chance);
  const odds = independentOdds(constraints);
  const shares = BELIEFS.map((belief) => {
    const weight = weights[belief];
    let share = priors[belief];
    for (const wreck of chart.wrecks) share *= weight[table.numberOf(wreck)]!;
    for (const { open, count } of constraints.afloat)
      share *= (open.reduce((sum, placement) => sum + odds[placement]! * weight[placement]!, 0) / count) ** count;
    return share;
  });
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

/** The beliefs' weights, blended by how well each has foretold the game so far. */
export function expectedWeights(beliefs: Beliefs, chart: Chart, priors = TUNED.priors): Float64Array {
  const posterior = posteriorOf(beliefs, chart, priors);
  const blended = new Float64Array(beliefs.chance.length);
  BELIEFS.forEach((belief, index) =>
    beliefs.weights[belief].forEach((weight, placement) => (blended[placement]! += posterior[index]! * weight)),
  );
  return blended;
}
