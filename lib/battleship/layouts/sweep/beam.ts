import type { Budget } from '../../../budget';
import type { Frontier } from './frontier';
import { outlooksOf } from './outlook';
import type { Packing } from './packing';
import { sweep, type Trail } from './sweep';

/** Thinning costs as much as a step of the sweep, so the states may grow by this factor in between. */
const SLACK = 1.5;
const THRESHOLD_PASSES = 3;

export interface Beam {
  /** How many states to keep. */
  readonly states: number;
  /** Favours boards that have wasted little, which helps to find a tight layout. */
  readonly thrift?: number;
}

export interface Sounding {
  /** Right on average, and exact if `isExact`. */
  readonly layouts: number;
  readonly isExact: boolean;
}

/** The promise at which a state is sure to be kept, if about `wanted` are to be. */
function thresholdFor(promises: Float64Array, wanted: number): number {
  let threshold = Infinity;
  for (let pass = 0; pass < THRESHOLD_PASSES; pass++) {
    let sure = 0;
    let rest = 0;
    for (let state = 0; state < promises.length; state++) {
      if (promises[state]! > threshold) sure++;
      else rest += promises[state]!;
    }
    if (rest > 0) threshold = rest / (wanted - sure);
  }
  return threshold;
}

/** Keeps states by lot, the promising ones likelier. Each takes on the weight of those dropped in its place. */
function thin({ weights }: Frontier, outlooks: Float64Array, wanted: number, lot: number): void {
  let best = -Infinity;
  for (let state = 0; state < outlooks.length; state++) if (outlooks[state]! > best) best = outlooks[state]!;
  if (best === -Infinity) return void weights.fill(0);
  const promises = outlooks;
  for (let state = 0; state < outlooks.length; state++)
    promises[state] = weights[state]! * Math.exp(outlooks[state]! - best);
  const threshold = thresholdFor(promises, wanted);
  for (let state = 0; state < promises.length; state++) {
    const chance = promises[state]! / threshold;
    if (chance >= 1) continue;
    lot += chance;
    weights[state] = lot >= 1 ? weights[state]! / chance : 0;
    if (lot >= 1) lot--;
  }
}

/** A sweep that keeps to a beam of states. Null if the time ran out. */
export function sound(packing: Packing, { states, thrift = 0 }: Beam, budget: Budget, trail?: Trail): Sounding | null {
  let isExact = true;
  function pilot(frontier: Frontier, cell: number): boolean {
    if (frontier.size > states * SLACK) {
      isExact = false;
      thin(frontier, outlooksOf(packing, frontier, cell, thrift), states, budget.random());
    }
    return budget.spent() < 1;
  }
  const layouts = sweep(packing, pilot, trail);
  return layouts === null ? null : { layouts, isExact };
}
