import { range } from '@/lib/arrays';
import { admiralAim } from '@/lib/battleship/bots/admiral/aim';
import { beliefsFor, expectedWeights } from '@/lib/battleship/bots/admiral/beliefs';
import { TUNED, type Tuning } from '@/lib/battleship/bots/admiral/tuning';
import { cadetAim, captainAim } from '@/lib/battleship/bots/cadet-and-captain';
import { densityAim, likeliestCell, shotsToSink } from '@/lib/battleship/bots/density';
import type { Chart } from '@/lib/battleship/chart';
import type { Cell } from '@/lib/battleship/grid';
import { constraintsOf } from '@/lib/battleship/odds/constraints';
import { independentOdds } from '@/lib/battleship/odds/odds';
import { placementTableOf } from '@/lib/battleship/odds/placements';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Ship } from '@/lib/battleship/ship';
import type { SearchContext } from '@/lib/bot';
import type { Tally } from '@/lib/tallies';
import { seededContext } from '@/lib/testing/seeded';
import { runAll } from '../runner';
import { FIRST_REPORTED_SEED, type Fleets } from './fleets';

export const UNVARIED: Tuning = { ...TUNED, temperatures: { shot: 0, volley: 0 } };
const NO_TALLIES: readonly Tally[] = [];

/** All that a hunter knows beside the chart. */
interface Briefing {
  readonly rules: LayoutRules;
  readonly tuning?: Tuning;
  readonly tallies?: readonly Tally[];
  /** For a trained hunter: a weight for each placement, and the hider's liking for water that wrecks would share. */
  readonly learnt?: { readonly weights: Float64Array; readonly sharedWater: number };
}

function learntWeights({ rules, learnt }: Briefing, { wrecks }: Chart): Float64Array | undefined {
  const table = placementTableOf(rules);
  const shown = new Uint8Array(table.area);
  for (const wreck of wrecks) for (const cell of table.halos[table.numberOf(wreck)] ?? []) shown[cell] = 1;
  const sharedBy = (placement: number): number => table.halos[placement]?.filter((cell) => shown[cell]).length ?? 0;
  return learnt?.weights.map((weight, placement) => weight * Math.exp(learnt.sharedWater * sharedBy(placement)));
}

type Strategy = (briefing: Briefing, chart: Chart, context: SearchContext) => Cell;

export const STRATEGIES = {
  Cadet: (_briefing, chart, { random }) => cadetAim(chart, random),
  Captain: ({ rules }, chart, { random }) => captainAim(rules, chart, random),
  Density: ({ rules }, chart, { random }) => densityAim(rules, chart, random),
  Admiral: ({ rules, tallies = NO_TALLIES, tuning = TUNED }, chart, context) =>
    admiralAim(rules, chart, context, expectedWeights(beliefsFor(rules, tallies), chart, tuning.priors), tuning),
  'Trained Density'(briefing, chart, { random }) {
    const { rules } = briefing;
    return likeliestCell(
      rules,
      chart,
      independentOdds(constraintsOf(rules, chart, learntWeights(briefing, chart))),
      random,
    );
  },
  'Trained Admiral': (briefing, chart, context) =>
    admiralAim(briefing.rules, chart, context, learntWeights(briefing, chart), UNVARIED),
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;

export interface Match extends Briefing {
  readonly strategy: StrategyName;
}

export function playMatch({
  strategy,
  fleet,
  seed,
  ...briefing
}: Match & { fleet: readonly Ship[]; seed: number }): number {
  const context = seededContext(seed);
  return shotsToSink(briefing.rules, fleet, (chart) => STRATEGIES[strategy](briefing, chart, context));
}

/** The shots that a strategy needs for each of these fleets. */
export function shootAt(
  label: string,
  match: Match,
  fleets: Fleets,
  firstSeed = FIRST_REPORTED_SEED,
): Promise<number[]> {
  // A fleet's own seed must not also steer the shots at it.
  const games = fleets.map((fleet, index) => ({ ...match, fleet, seed: firstSeed + fleets.length + index }));
  return runAll(`${label}, ${match.strategy}`, { playMatch }, games);
}

/** How often a ship of these fleets lies in each placement. The board must be square, as each counts in all eight images. */
export function frequenciesIn(rules: LayoutRules, fleets: Fleets): Float64Array {
  const table = placementTableOf(rules);
  const counts = table.evenWeights();
  for (let ship of fleets.flat()) {
    for (const image of range(8)) {
      ship = ship
        .map(({ x, y }) => (image % 2 === 0 ? { x: y, y: x } : { x: rules.width - 1 - x, y }))
        .sort((a, b) => a.y - b.y || a.x - b.x);
      const placement = table.numberOf(ship);
      counts[placement] = (counts[placement] ?? 0) + 1;
    }
  }
  return counts.map((count) => count / (8 * fleets.length));
}
