import { admiralAim } from '@/lib/battleship/bots/admiral/aim';
import { habitWeights } from '@/lib/battleship/bots/admiral/habits';
import { cadetAim } from '@/lib/battleship/bots/cadet';
import { captainAim } from '@/lib/battleship/bots/captain';
import { densityAim, likeliestCell } from '@/lib/battleship/bots/density';
import type { Chart } from '@/lib/battleship/chart';
import type { Cell } from '@/lib/battleship/grid';
import { constraintsOf } from '@/lib/battleship/odds/evidence';
import { oddsOf } from '@/lib/battleship/odds/odds';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { SearchContext } from '@/lib/budget';
import type { Tally } from '@/lib/game';

/** A strategy is told the rules, the chart that anyone may see, and the public statistics: null for habits off. */
type Strategy = (rules: LayoutRules, chart: Chart, context: SearchContext, tallies: readonly Tally[] | null) => Cell;

export const STRATEGIES = {
  Cadet: (_rules, chart, { random }) => cadetAim(chart, random),
  Captain: (rules, chart, { random }) => captainAim(rules, chart, random),
  Density: (rules, chart, { random }) => densityAim(rules, chart, random),
  'Joint odds': (rules, chart, context) =>
    likeliestCell(rules, chart, oddsOf(constraintsOf(rules, chart), context).byPlacement, context.random),
  Admiral: (rules, chart, context, tallies) =>
    admiralAim(rules, chart, context, tallies ? habitWeights(rules, tallies, context) : undefined),
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;
