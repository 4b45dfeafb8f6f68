import type { Budget } from '../../../budget';
import type { Tally } from '../../../game';
import { blankChart } from '../../chart';
import { cellAt, type Cell, type Grid } from '../../grid';
import { berthsOf, type Berths } from '../../odds/berths';
import { evidenceOf } from '../../odds/evidence';
import { lean } from '../../odds/lean';
import { loneOdds, oddsOf } from '../../odds/odds';
import type { LayoutRules } from '../../ruleset';
import { shipAt } from '../../ship';
import { placementsIn } from '../../statistics';

/**
 * How much more often than chance people cover a corner, the rest of the border, and each ring further in.
 * From 56,837 fleets collected at github.com/cliambrown/battleship-data.
 */
const CORNER = 2.22;
const RINGS = [1.29, 0.98, 0.79, 0.73];

const FITTING_STEPS = 40;
const STIRS = 90;
/** Each berth's count starts from this much chance, so a few fleets change little. */
const DOUBT = 4;
/** No statistics, however lopsided, make a berth more than this many times as likely, or as unlikely. */
const MOST_TRUST = 2.5;

function preferenceFor({ width, height }: Grid, { x, y }: Cell): number {
  const fromEdges = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
  return Math.max(...fromEdges) === 0 ? CORNER : RINGS[Math.min(...fromEdges, RINGS.length - 1)]!;
}

const published = new WeakMap<Berths, Float64Array>();

function publishedWeights(berths: Berths): Float64Array {
  const known = published.get(berths);
  if (known) return known;
  const { rules } = berths;
  const evidence = evidenceOf(rules, blankChart(rules));
  const covered = (): Float64Array => berths.spread(loneOdds(evidence));
  const wanted = covered().map((odds, cell) => odds * preferenceFor(rules, cellAt(rules, cell)));
  for (let step = 0; step < FITTING_STEPS; step++) {
    const actual = covered();
    for (const kind of berths.kinds) lean(berths, kind, evidence.weights, wanted, actual);
  }
  published.set(berths, evidence.weights);
  return evidence.weights;
}

/** A weight for each berth: the published liking for edges, corrected by the fleets that people arranged here. */
export function habitWeights(rules: LayoutRules, tallies: readonly Tally[], budget: Budget): Float64Array {
  const berths = berthsOf(rules);
  const prior = publishedWeights(berths);
  const { fleets, placements } = placementsIn(tallies, 'arranged');
  if (fleets === 0) return prior;

  const seen = new Float64Array(prior.length);
  for (const [ship, count] of placements) seen[berths.berthOf(shipAt(ship))]! += count;
  const { byBerth: expected } = oddsOf(evidenceOf(rules, blankChart(rules), prior), budget, STIRS);
  return prior.map((weight, berth) => {
    const surprise = (seen[berth]! + DOUBT) / (fleets * expected[berth]! + DOUBT);
    const [lowest, highest] = [Math.min(weight, 1 / MOST_TRUST), Math.max(weight, MOST_TRUST)];
    return Math.max(lowest, Math.min(highest, weight * surprise));
  });
}
