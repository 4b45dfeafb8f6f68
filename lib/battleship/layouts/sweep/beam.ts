import type { SearchContext } from '../../../budget';
import type { Frontier } from './frontier';
import { heuristicsOf } from './outlook';
import type { Packing } from './packing';
import { sweep, type SweepObserver } from './sweep';

/** Thinning costs as much as a step of the sweep, so the states may grow by this factor in between. */
const SLACK = 1.5;
const THRESHOLD_PASSES = 3;

export interface Beam {
  /** How many states to keep. */
  readonly states: number;
  /** Favours boards that have wasted little, which helps to find a tight layout. */
  readonly wastePenalty?: number;
}

export interface BeamResult {
  /** Right on average, and exact if `isExact`. */
  readonly layouts: number;
  readonly isExact: boolean;
}

/** The promise at which a state is sure to be kept, if about `wanted` are to be. */
function thresholdFor(priorities: Float64Array, wanted: number): number {
  let threshold = Infinity;
  for (let pass = 0; pass < THRESHOLD_PASSES; pass++) {
    let sure = 0;
    let rest = 0;
    for (let state = 0; state < priorities.length; state++) {
      if (priorities[state]! > threshold) sure++;
      else rest += priorities[state]!;
    }
    if (rest > 0) threshold = rest / (wanted - sure);
  }
  return threshold;
}

/** Keeps states at random, the promising ones likelier. Each takes on the weight of those dropped in its place. */
function thin({ weights }: Frontier, heuristics: Float64Array, wanted: number, uniform: number): void {
  let best = -Infinity;
  for (let state = 0; state < heuristics.length; state++) if (heuristics[state]! > best) best = heuristics[state]!;
  if (best === -Infinity) return void weights.fill(0);
  const priorities = heuristics;
  for (let state = 0; state < heuristics.length; state++)
    priorities[state] = weights[state]! * Math.exp(heuristics[state]! - best);
  const threshold = thresholdFor(priorities, wanted);
  for (let state = 0; state < priorities.length; state++) {
    const chance = priorities[state]! / threshold;
    if (chance >= 1) continue;
    uniform += chance;
    weights[state] = uniform >= 1 ? weights[state]! / chance : 0;
    if (uniform >= 1) uniform--;
  }
}

/** A sweep that keeps to a beam of states. Null if the time ran out. */
export function beamSweep(
  packing: Packing,
  { states, wastePenalty = 0 }: Beam,
  context: SearchContext,
  observer?: SweepObserver,
): BeamResult | null {
  let isExact = true;
  function pruner(frontier: Frontier, cell: number): boolean {
    if (frontier.size > states * SLACK) {
      isExact = false;
      thin(frontier, heuristicsOf(packing, frontier, cell, wastePenalty), states, context.random());
    }
    return context.spent() < 1;
  }
  const layouts = sweep(packing, pruner, observer);
  return layouts === null ? null : { layouts, isExact };
}
