import { admiralAim } from '@/lib/battleship/bots/admiral/aim';
import { habitWeights } from '@/lib/battleship/bots/admiral/habits';
import { cadetAim } from '@/lib/battleship/bots/cadet';
import { captainAim } from '@/lib/battleship/bots/captain';
import { densityAim, likeliestCell } from '@/lib/battleship/bots/density';
import type { Chart } from '@/lib/battleship/chart';
import type { Cell } from '@/lib/battleship/grid';
import { evidenceOf } from '@/lib/battleship/odds/evidence';
import { oddsOf } from '@/lib/battleship/odds/odds';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Budget } from '@/lib/budget';
import type { Tally } from '@/lib/game';

/** A gunner is told the rules, the chart that anyone may see, and the public statistics: null for habits off. */
type Gunner = (rules: LayoutRules, chart: Chart, budget: Budget, tallies: readonly Tally[] | null) => Cell;

export const GUNNERS = {
  Cadet: (_rules, chart, { random }) => cadetAim(chart, random),
  Captain: (rules, chart, { random }) => captainAim(rules, chart, random),
  Density: (rules, chart, { random }) => densityAim(rules, chart, random),
  'Joint odds': (rules, chart, budget) =>
    likeliestCell(rules, chart, oddsOf(evidenceOf(rules, chart), budget).byBerth, budget.random),
  Admiral: (rules, chart, budget, tallies) =>
    admiralAim(rules, chart, budget, tallies ? habitWeights(rules, tallies, budget) : undefined),
} satisfies Record<string, Gunner>;

export type GunnerName = keyof typeof GUNNERS;
