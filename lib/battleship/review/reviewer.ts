import type { Reviewer, SearchContext } from '../../bot';
import { bySeat, opponentOf } from '../../seat';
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

export const battleshipReviewer: Reviewer<Battleship, RoundOdds> = {
  findings: ({ ruleset, table, history }, { from, to }, context) =>
    history.slice(from, to).map((report, index) =>
      bySeat((seat) => {
        if (!hasFiredIn(report, seat)) return null;
        const other = opponentOf(seat);
        return knownOdds(
          layoutRulesFor(ruleset, table.manifests[other]),
          chartOf(ruleset, history.slice(0, from + index), other),
          context,
        );
      }),
    ),
};
