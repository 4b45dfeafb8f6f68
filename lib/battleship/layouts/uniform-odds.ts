import { firstShareOf, type SearchContext } from '../../bot';
import { mcmcPass } from '../odds/mcmc';
import { placementTableOf } from '../odds/placements';
import type { LayoutRules } from '../ruleset';
import { type StraightPose, straightPoseOf } from '../ship';
import { coverageOf } from '../statistics';
import { type Precomputed, precomputedFor } from './count';
import { imagesOf } from './feasibility';
import { shuffledLayoutState } from './shuffle';
import { Marginals } from './sweep/observers';
import { packingOf } from './sweep/packing';
import { exactSweep } from './sweep/sweep';

// Each cell's odds on an empty chart: exact by a forward-backward pass over a sweep, or else by MCMC.

/** The memory of `Marginals` sets the limit. */
const EXACT_WORK = 3_000_000;
const PASSES_PER_SHUFFLE = 2_000;
const SHUFFLES = 20;
const DIGITS = 5;

export interface UniformOdds extends Pick<Precomputed, 'odds'> {
  readonly exact: boolean;
}

function bySize(rules: LayoutRules, chances: readonly (readonly [StraightPose, number])[]): UniformOdds['odds'] {
  const rounded = (row: number[]): number[] => row.map((odds) => Number(odds.toFixed(DIGITS)));
  return Object.fromEntries(rules.ships.map(([size]) => [size, coverageOf(rules, chances, size).map(rounded)]));
}

/** Null if it would take more than `work` states or links, or the time ran out. */
export function exactOdds(rules: LayoutRules, work: number, context: SearchContext): UniformOdds['odds'] | null {
  const marginals = new Marginals();
  const spent = (): number => Math.max(context.spent(), marginals.length / work);
  return exactSweep(packingOf(rules), work, { ...context, spent }, marginals) ? bySize(rules, marginals.odds()) : null;
}

function sampledOdds(rules: LayoutRules, context: SearchContext): UniformOdds['odds'] | null {
  const table = placementTableOf(rules);
  const odds = new Float64Array(table.ships.length);
  let passes = 0;
  while (passes < SHUFFLES * PASSES_PER_SHUFFLE && context.spent() < 1) {
    const state = shuffledLayoutState(rules, context);
    if (!state.ok) break;
    for (let turn = 0; turn < PASSES_PER_SHUFFLE; turn++, passes++) mcmcPass(state.value, context.random, odds);
  }
  if (passes === 0) return null;
  return bySize(
    rules,
    table.ships.flatMap((ship, placement) => {
      const images = imagesOf(rules, [straightPoseOf(ship)]).flat();
      return images.map((image) => [image, (odds[placement] ?? 0) / passes / images.length] as const);
    }),
  );
}

/** How often each cell is covered when every layout is equally likely. Null if no layout was found in time. */
export function uniformOdds(rules: LayoutRules, context: SearchContext): UniformOdds | null {
  const exact = precomputedFor(rules)?.odds ?? exactOdds(rules, EXACT_WORK, firstShareOf(context, 0.6));
  const odds = exact ?? sampledOdds(rules, context);
  return odds && { odds, exact: exact !== null };
}
