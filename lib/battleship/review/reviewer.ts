import type { Reviewer, SearchContext } from '../../bot';
import type { GameView } from '../../game';
import { bySeat, opponentOf, type Seat } from '../../seat';
import { seeded } from '../../seeded';
import { type Chart, chartOf, isTarget } from '../chart';
import { layoutRulesFor } from '../fleet';
import type { Battleship } from '../game';
import { constraintsOf } from '../odds/constraints';
import { oddsOf } from '../odds/odds';
import type { LayoutRules } from '../ruleset';
import { hasFiredIn } from '../shots';
import { CERTAINTY, type RoundOdds } from './scores';

/** Several times what the Admiral takes, as these odds are shown and its own are not. */
const MCMC_PASSES = 1_500;

/** For each cell that is unknown, in thousandths, the chance of a ship if every layout that fits were equally likely. */
export function knownOdds(rules: LayoutRules, chart: Chart, context: SearchContext): number[] {
  const constraints = constraintsOf(rules, chart);
  const odds = constraints.table.spread(oddsOf(constraints, context, MCMC_PASSES).byPlacement);
  return Array.from(odds, (chance, cell) => (isTarget(chart.marks[cell]) ? Math.round(CERTAINTY * chance) : 0));
}

/** The odds that a seat fired by in one round. They are seeded, so a browser and the server find the same ones. */
export function oddsFiredBy(
  { ruleset, table, history }: GameView<Battleship>,
  index: number,
  seat: Seat,
  { spent }: Pick<SearchContext, 'spent'>,
): number[] | null {
  const [report, other] = [history[index], opponentOf(seat)];
  if (!report || !hasFiredIn(report, seat)) return null;
  const chart = chartOf(ruleset, history.slice(0, index), other);
  return knownOdds(layoutRulesFor(ruleset, table.manifests[other]), chart, { random: seeded(index), spent });
}

export const battleshipReviewer: Reviewer<Battleship, RoundOdds> = {
  findings: (view, { from, to }, context) =>
    view.history.slice(from, to).map((_, index) => bySeat((seat) => oddsFiredBy(view, from + index, seat, context))),
};
