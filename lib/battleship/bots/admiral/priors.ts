import type { SearchContext } from '../../../bot';
import type { Random } from '../../../random';
import type { Tally } from '../../../tallies';
import { blankChart } from '../../chart';
import { type Cell, cellAt, type Grid } from '../../grid';
import { constraintsOf } from '../../odds/constraints';
import { independentOdds, oddsOf } from '../../odds/odds';
import { ipfStep, type PlacementTable, placementTableOf } from '../../odds/placements';
import type { LayoutRules } from '../../ruleset';
import { shipAt } from '../../ship';
import { layoutKey, placementsIn } from '../../statistics';

// A prior over placements: iterative proportional fitting to people's habits, updated by local counts.

/**
 * How much more often than chance people cover a corner, the rest of the border, and each ring further in.
 * From 56,837 fleets collected at github.com/cliambrown/battleship-data.
 */
const CORNER = 2.22;
const RINGS = [1.29, 0.98, 0.79, 0.73];

const FITTING_STEPS = 40;
const MCMC_PASSES = 90;
/** Each placement's count starts from this much chance, so a few fleets change little. */
const PSEUDO_COUNT = 4;
/** No statistics, however lopsided, make a placement more than this many times as likely, or as unlikely. */
const MAX_WEIGHT = 2.5;

function preferenceFor({ width, height }: Grid, { x, y }: Cell): number {
  const fromEdges = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
  return Math.max(...fromEdges) === 0 ? CORNER : RINGS[Math.min(...fromEdges, RINGS.length - 1)]!;
}

const published = new WeakMap<PlacementTable, Float64Array>();

function publishedWeights(table: PlacementTable): Float64Array {
  const known = published.get(table);
  if (known) return known;
  const { rules } = table;
  const constraints = constraintsOf(rules, blankChart(rules));
  const covered = (): Float64Array => table.spread(independentOdds(constraints));
  const wanted = covered().map((odds, cell) => odds * preferenceFor(rules, cellAt(rules, cell)));
  for (let step = 0; step < FITTING_STEPS; step++) {
    const actual = covered();
    for (const kind of table.kinds) ipfStep(table, kind, constraints.weights, wanted, actual);
  }
  published.set(table, constraints.weights);
  return constraints.weights;
}

/** A weight for each placement: the published liking for edges, corrected by the fleets that people arranged here. */
function weightsFrom(rules: LayoutRules, tallies: readonly Tally[], random: Random): Float64Array {
  const table = placementTableOf(rules);
  const prior = publishedWeights(table);
  const { fleets, placements } = placementsIn(tallies, 'arranged');
  if (fleets === 0) return prior;

  const seen = new Float64Array(prior.length);
  for (const [ship, count] of placements) seen[table.numberOf(shipAt(ship))]! += count;
  const { byPlacement: expected } = oddsOf(
    constraintsOf(rules, blankChart(rules), prior),
    { random, spent: () => 0 },
    MCMC_PASSES,
  );
  return prior.map((weight, placement) => {
    const surprise = (seen[placement]! + PSEUDO_COUNT) / (fleets * expected[placement]! + PSEUDO_COUNT);
    const [lowest, highest] = [Math.min(weight, 1 / MAX_WEIGHT), Math.max(weight, MAX_WEIGHT)];
    return Math.max(lowest, Math.min(highest, weight * surprise));
  });
}

/** A server's tallies stay the same list for many moves, and weighing them takes as long as a move. */
const weighed = new WeakMap<readonly Tally[], { readonly key: string; readonly weights: Float64Array }>();

export function habitWeights(rules: LayoutRules, tallies: readonly Tally[], { random }: SearchContext): Float64Array {
  const [key, known] = [layoutKey(rules), weighed.get(tallies)];
  const weights = known?.key === key ? known.weights : weightsFrom(rules, tallies, random);
  weighed.set(tallies, { key, weights });
  return weights;
}
