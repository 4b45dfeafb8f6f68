import type { SearchContext } from '../../bot';
import { randomBelow } from '../../random';
import { blankChart } from '../chart';
import { type Constraints, constraintsOf } from '../odds/constraints';
import { gibbsStep, LayoutState } from '../odds/mcmc';
import type { LayoutRules } from '../ruleset';
import { beamSweep } from './sweep/beam';
import { fillOf, packingOf } from './sweep/packing';

// Unbiased estimates of the number of layouts, by sequential Monte Carlo or by a stochastic beam.

/** Copies of one fleet need to grow apart. */
const GIBBS_STEPS_PER_SHIP = 4;

/**
 * Estimates the number of layouts by growing many fleets ship by ship, and multiplying the placements that each next ship
 * had to choose from. Fleets with more room are copied in place of those with less. Null if the time ran out.
 */
function estimateBySmc(blank: Constraints, fleets: number, { random, spent }: SearchContext): number | null {
  const state = new LayoutState(blank);
  let grown = Array.from({ length: fleets }, () => state.layout.slice());
  let layouts = 1;
  for (const [ship, kind] of blank.ships.entries()) {
    if (spent() >= 1) return null;
    const choices = grown.map((layout) => {
      // On a blank chart nothing asks which ship is on a cell, so the placements are all that has to be loaded.
      state.layout.set(layout);
      for (let turn = 0; turn < GIBBS_STEPS_PER_SHIP && ship > 0; turn++)
        gibbsStep(state, randomBelow(random, ship), random);
      state.clearCandidates();
      state.addCandidates(ship, []);
      if (state.totalWeight > 0) state.take(state.draw(random()));
      layout.set(state.layout);
      return state.totalWeight;
    });
    const usual = choices.reduce((sum, count) => sum + count) / grown.length;
    if (usual === 0) return 0;
    layouts *= usual / (ship - blank.ships.indexOf(kind) + 1);
    const copies: typeof grown = [];
    let uniform = random();
    grown.forEach((layout, fleet) => {
      for (uniform += choices[fleet]! / usual; uniform >= 1; uniform--) copies.push(layout.slice());
    });
    grown = copies;
  }
  return layouts;
}

/** Up to this fill, growing fleets scatters less than sweeping does. */
const ROOMY = { apart: 0.8, touching: 0.88 };
const FIRST_WIDTH = 100;
const WIDENING = 1.2;
const WIDEST = 50_000;
/** These take a few milliseconds, and are made even if the time is up: a rough figure says more than a bound of four. */
const SURE_RUNS = 4;
/** With fewer, their scatter says too little of the error. */
const MIN_RUNS = 10;
/** It stops once a tenth is about three and a half standard errors. */
const GOOD_ENOUGH = 0.028;

export interface Estimate {
  readonly layouts: number;
  /** Two standard errors, as a share of `layouts`. */
  readonly margin: number;
}

interface Run {
  /** How many fleets or states it kept. */
  readonly width: number;
  readonly layouts: number;
}

function pooled(runs: readonly Run[]): Estimate {
  const weighted = (figureOf: (layouts: number) => number): number =>
    runs.reduce((sum, { width, layouts }) => sum + width * figureOf(layouts), 0) /
    runs.reduce((sum, { width }) => sum + width, 0);
  const mean = weighted((layouts) => layouts);
  return {
    layouts: mean,
    margin: 2 * Math.sqrt(weighted((layouts) => (layouts / mean - 1) ** 2) / (runs.length - 1)),
  };
}

function estimatorFor(rules: LayoutRules): (width: number, context: SearchContext) => number | null {
  const packing = packingOf(rules);
  if (fillOf(packing) > ROOMY[rules.spacing])
    return (states, context) => beamSweep(packing, { states }, context)?.layouts ?? null;
  const blank = constraintsOf(rules, blankChart(rules));
  return (fleets, context) => estimateBySmc(blank, fleets, context);
}

/** Averages ever wider runs, each of which is right on average. Null if too few of them found anything. */
export function estimateLayouts(rules: LayoutRules, context: SearchContext): Estimate | null {
  const estimator = estimatorFor(rules);
  const runs: Run[] = [];
  for (let width = FIRST_WIDTH; ; width = Math.min(WIDEST, Math.round(width * WIDENING))) {
    const layouts = estimator(width, runs.length < SURE_RUNS ? { ...context, spent: () => 0 } : context);
    if (layouts === null) break;
    runs.push({ width, layouts });
    if (runs.length >= MIN_RUNS && pooled(runs).margin <= 2 * GOOD_ENOUGH) break;
  }
  const estimate = pooled(runs);
  return Number.isFinite(estimate.margin) ? estimate : null;
}
