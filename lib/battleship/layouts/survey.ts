import type { SearchContext } from '../../budget';
import type { LayoutRules } from '../ruleset';
import type { StraightPose } from '../ship';
import { isOverfull } from './bounds';
import { beamSweep } from './sweep/beam';
import { LayoutSampler } from './sweep/lot';
import { packingOf } from './sweep/packing';
import { fingerprintOf, imagesOf } from './symmetry';
import { MIN_PLAYABLE_LAYOUTS, type Verdict } from './verdict';

/** A wider beam would take a worker past its share of memory, so the widest is repeated until the time is up. */
const BEAMS = [4, 12, 36, 110, 330, 1_000, 3_000, 10_000, 30_000, ...Array<number>(20).fill(150_000)];
const WASTE_PENALTY = 0.5;

export interface Feasibility {
  readonly verdict: Verdict;
  /** How many layouts are known of. Unless the ruleset is playable or undecided, that is all of them. */
  readonly layouts: number;
  readonly example: readonly StraightPose[] | null;
}

/**
 * Never guesses: a yes rests on layouts that were found, and a no on a bound or on a sweep that dropped nothing.
 * Sweeps through wider and wider beams, up to `widest`, until it has one or the other.
 */
export function checkFeasibility(rules: LayoutRules, context: SearchContext, widest = Infinity): Feasibility {
  const packing = packingOf(rules);
  if (isOverfull(packing)) return { verdict: 'impossible', layouts: 0, example: null };
  const found = new Set<string>();
  let example: StraightPose[] | null = null;
  for (const states of BEAMS.filter((beam) => beam <= widest)) {
    const sampler = new LayoutSampler(context.random);
    const result = beamSweep(packing, { states, wastePenalty: WASTE_PENALTY }, context, sampler);
    if (!result) break;
    if (result.layouts > 0) {
      example = sampler.drawn();
      for (const image of imagesOf(rules, example)) found.add(fingerprintOf(image));
    }
    const layouts = result.isExact ? result.layouts : found.size;
    if (layouts >= MIN_PLAYABLE_LAYOUTS) return { verdict: 'playable', layouts, example };
    if (result.isExact) return { verdict: layouts === 0 ? 'impossible' : 'trivial', layouts, example };
  }
  return { verdict: 'undecided', layouts: found.size, example };
}
