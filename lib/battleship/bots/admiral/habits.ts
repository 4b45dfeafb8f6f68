import { seeded } from '../../../seeded';
import type { Tally } from '../../../tallies';
import { blankChart } from '../../chart';
import { type Cell, cellAt, fromEdges, type Grid } from '../../grid';
import { constraintsOf } from '../../odds/constraints';
import { independentOdds, oddsOf } from '../../odds/odds';
import { ipfStep, type PlacementTable } from '../../odds/placements';
import { shipAt } from '../../ship';
import { placementsIn } from '../../statistics';

// Where people put ships, as a weight for each placement: iterative proportional fitting to published counts, updated by local ones.

/**
 * How much more often than chance people cover a corner, the rest of the border, and each ring further in.
 * From 56,837 fleets collected at github.com/cliambrown/battleship-data.
 */
const CORNER = 2.22;
const RINGS = [1.29, 0.98, 0.79, 0.73];

const FITTING_STEPS = 40;
const MCMC_PASSES = 300;
/** Each placement's count starts from this much chance, so a few fleets change little. */
const PSEUDO_COUNT = 4;
/** No statistics, however lopsided, make a placement more than this many times as likely, or as unlikely. */
const MAX_WEIGHT = 2.5;

function preferenceFor(grid: Grid, cell: Cell): number {
  const distances = fromEdges(grid, cell);
  return Math.max(...distances) === 0 ? CORNER : RINGS[Math.min(...distances, RINGS.length - 1)]!;
}

/** Each placement's odds before the first shot. They are the same in every game, so the seed is fixed. */
export function blankOdds({ rules }: PlacementTable, weights?: Float64Array, passes = MCMC_PASSES): Float64Array {
  const constraints = constraintsOf(rules, blankChart(rules), weights);
  return oddsOf(constraints, { random: seeded(0), spent: () => 0 }, passes).byPlacement;
}

export function publishedWeights(table: PlacementTable): Float64Array {
  const { rules } = table;
  const constraints = constraintsOf(rules, blankChart(rules));
  const covered = (): Float64Array => table.spread(independentOdds(constraints));
  const wanted = covered().map((odds, cell) => odds * preferenceFor(rules, cellAt(rules, cell)));
  for (let step = 0; step < FITTING_STEPS; step++) {
    const actual = covered();
    for (const kind of table.kinds) ipfStep(table, kind, constraints.weights, wanted, actual);
  }
  return constraints.weights;
}

/** The published weights, corrected by the fleets that people arranged here. */
export function localWeights(table: PlacementTable, published: Float64Array, tallies: readonly Tally[]): Float64Array {
  const { fleets, placements } = placementsIn(tallies, 'arranged');
  if (fleets === 0) return published;

  const seen = new Float64Array(published.length);
  for (const [ship, count] of placements) seen[table.numberOf(shipAt(ship))]! += count;
  const expected = blankOdds(table, published);
  return published.map((weight, placement) => {
    const surprise = (seen[placement]! + PSEUDO_COUNT) / (fleets * expected[placement]! + PSEUDO_COUNT);
    const [lowest, highest] = [Math.min(weight, 1 / MAX_WEIGHT), Math.max(weight, MAX_WEIGHT)];
    return Math.max(lowest, Math.min(highest, weight * surprise));
  });
}
