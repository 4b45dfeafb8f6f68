import { range } from '@/lib/arrays';
import { hiddenFleet } from '@/lib/battleship/bots/admiral/hiding';
import { type HidingFeatures, TUNED } from '@/lib/battleship/bots/admiral/tuning';
import { rejectionSample, shuffledLayoutState, shuffleFleet } from '@/lib/battleship/layouts/shuffle';
import { type LayoutState, mcmcPass } from '@/lib/battleship/odds/mcmc';
import { type PlacementTable, placementTableOf } from '@/lib/battleship/odds/placements';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import { type Ship, shipAt } from '@/lib/battleship/ship';
import type { Random } from '@/lib/random';
import { seeded, seededContext } from '@/lib/testing/seeded';
import { runAll } from '../runner';
import { unwrapOrThrow } from '@/lib/refusal';

// The fleets that the benchmarks have the computer hunt.

/** Tuning uses the seeds below this, and the reported figures those from here on. */
export const FIRST_REPORTED_SEED = 1_000_000;
const PASSES_BETWEEN_FLEETS = 10;

export type Fleets = readonly (readonly Ship[])[];

/** Exactly uniform on 10×10, and as nearly so as the shuffle button is on the largest boards. */
export function uniformFleet({ rules, seed }: { rules: LayoutRules; seed: number }): Ship[] {
  const table = placementTableOf(rules);
  if (table.area <= 100) return table.posesAt(rejectionSample(table, Infinity, seeded(seed)) ?? []).map(shipAt);
  return unwrapOrThrow(shuffleFleet(rules, seededContext(seed))).map(shipAt);
}

export function uniformFleets(rules: LayoutRules, count: number, firstSeed = FIRST_REPORTED_SEED): Promise<Ship[][]> {
  const draws = range(count).map((index) => ({ rules, seed: firstSeed + index }));
  return runAll('Shuffling', { uniformFleet }, draws);
}

export function admiralsFleet({
  rules,
  seed,
  liking,
}: {
  rules: LayoutRules;
  seed: number;
  liking: HidingFeatures;
}): Ship[] {
  return unwrapOrThrow(hiddenFleet(rules, seededContext(seed), liking)).map(shipAt);
}

export function admiralsFleets(
  rules: LayoutRules,
  count: number,
  firstSeed: number,
  liking = TUNED.hiding,
): Promise<Ship[][]> {
  const draws = range(count).map((index) => ({ rules, liking, seed: firstSeed + index }));
  return runAll('Hiding', { admiralsFleet }, draws);
}

/** A Markov chain that visits each layout as often as the product of its placements' weights says. */
export class WeightedFleets {
  readonly table: PlacementTable;
  readonly weights: Float64Array;
  private readonly state: LayoutState;
  private readonly random: Random;

  constructor(rules: LayoutRules, seed: number, weights?: Float64Array) {
    const context = seededContext(seed);
    [this.state, this.random] = [unwrapOrThrow(shuffledLayoutState(rules, context)), context.random];
    ({ table: this.table, weights: this.weights } = this.state.constraints);
    if (weights) this.weights.set(weights);
  }

  coverageOver(passes: number): Float64Array {
    const odds = new Float64Array(this.weights.length);
    for (let turn = 0; turn < passes; turn++) mcmcPass(this.state, this.random, odds);
    return this.table.spread(odds).map((total) => total / passes);
  }

  draw(count: number): Ship[][] {
    return range(count).map(() => {
      this.coverageOver(PASSES_BETWEEN_FLEETS);
      return this.table.posesAt(this.state.layout).map(shipAt);
    });
  }
}
