import type { Budget } from '../../budget';
import { blankChart } from '../chart';
import { evidenceOf } from '../odds/evidence';
import { muster } from '../odds/muster';
import type { LayoutRules } from '../ruleset';
import { sound } from './sweep/beam';
import { fillOf, packingOf } from './sweep/packing';

/** Up to this fill, growing fleets scatters less than sweeping does. */
const ROOMY = { apart: 0.8, touching: 0.88 };
const FIRST_WIDTH = 100;
const WIDENING = 1.2;
const WIDEST = 50_000;
/** These take a few milliseconds, and are made even if the time is up: a rough figure says more than a bound of four. */
const SURE_SOUNDINGS = 4;
/** With fewer, their scatter says too little of the error. */
const FEWEST_SOUNDINGS = 10;
/** It stops once a tenth is about three and a half standard errors. */
const GOOD_ENOUGH = 0.028;

export interface Estimate {
  readonly layouts: number;
  /** Two standard errors, as a share of `layouts`. */
  readonly margin: number;
}

interface Sounding {
  /** How many fleets or states it kept. */
  readonly width: number;
  readonly layouts: number;
}

function pooled(soundings: readonly Sounding[]): Estimate {
  const weighted = (figureOf: (layouts: number) => number): number =>
    soundings.reduce((sum, { width, layouts }) => sum + width * figureOf(layouts), 0) /
    soundings.reduce((sum, { width }) => sum + width, 0);
  const mean = weighted((layouts) => layouts);
  return {
    layouts: mean,
    margin: 2 * Math.sqrt(weighted((layouts) => (layouts / mean - 1) ** 2) / (soundings.length - 1)),
  };
}

function sounderFor(rules: LayoutRules): (width: number, budget: Budget) => number | null {
  const packing = packingOf(rules);
  if (fillOf(packing) > ROOMY[rules.spacing])
    return (states, budget) => sound(packing, { states }, budget)?.layouts ?? null;
  const blank = evidenceOf(rules, blankChart(rules));
  return (fleets, budget) => muster(blank, fleets, budget);
}

/** Averages ever wider soundings, each of which is right on average. Null if too few of them found anything. */
export function estimateLayouts(rules: LayoutRules, budget: Budget): Estimate | null {
  const sounder = sounderFor(rules);
  const soundings: Sounding[] = [];
  for (let width = FIRST_WIDTH; ; width = Math.min(WIDEST, Math.round(width * WIDENING))) {
    const layouts = sounder(width, soundings.length < SURE_SOUNDINGS ? { ...budget, spent: () => 0 } : budget);
    if (layouts === null) break;
    soundings.push({ width, layouts });
    if (soundings.length >= FEWEST_SOUNDINGS && pooled(soundings).margin <= 2 * GOOD_ENOUGH) break;
  }
  const estimate = pooled(soundings);
  return Number.isFinite(estimate.margin) ? estimate : null;
}
