import { range } from '@/lib/arrays';
import { admiralAim } from '@/lib/battleship/bots/admiral/aim';
import { habitWeights } from '@/lib/battleship/bots/admiral/priors';
import { cadetAim, captainAim } from '@/lib/battleship/bots/cadet-and-captain';
import { densityAim, likeliestCell, shotsToSink } from '@/lib/battleship/bots/density';
import type { Chart } from '@/lib/battleship/chart';
import type { Cell } from '@/lib/battleship/grid';
import { rejectionSample } from '@/lib/battleship/layouts/shuffle';
import { constraintsOf } from '@/lib/battleship/odds/constraints';
import { oddsOf } from '@/lib/battleship/odds/odds';
import { placementTableOf } from '@/lib/battleship/odds/placements';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { type Ship, shipAt } from '@/lib/battleship/ship';
import type { SearchContext } from '@/lib/bot';
import type { Tally } from '@/lib/tallies';
import { seeded, seededContext } from '@/lib/testing/seeded';
import { runAll } from '../runner';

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

/** No tuning was done on the fleets that this gives. */
const FIRST_SEED = 1_000_000;

/** Exactly uniform, by rejection, however long that takes. */
export function uniformFleet({ rules, seed }: { rules: LayoutRules; seed: number }): Ship[] {
  const table = placementTableOf(rules);
  return table.posesAt(rejectionSample(table, Infinity, seeded(seed)) ?? []).map(shipAt);
}

export function uniformFleets(label: string, rules: LayoutRules, count: number): Promise<Ship[][]> {
  const draws = range(count).map((index) => ({ rules, seed: FIRST_SEED + index }));
  return runAll(`${label}, fleets`, { uniformFleet }, draws);
}

export interface Match {
  readonly rules: LayoutRules;
  readonly strategy: StrategyName;
  readonly tallies: readonly Tally[] | null;
}

export function playMatch({
  rules,
  strategy,
  tallies,
  fleet,
  seed,
}: Match & { fleet: readonly Ship[]; seed: number }): number {
  const context = seededContext(seed);
  return shotsToSink(rules, fleet, (chart) => STRATEGIES[strategy](rules, chart, context, tallies));
}

/** The shots that a strategy needs for each of these fleets. */
export function shootAt(label: string, match: Match, fleets: readonly (readonly Ship[])[]): Promise<number[]> {
  const games = fleets.map((fleet, seed) => ({ ...match, fleet, seed }));
  return runAll(`${label}, ${match.strategy}`, { playMatch }, games);
}
