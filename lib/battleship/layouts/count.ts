import { firstShareOf, type SearchContext } from '../../bot';
import type { LayoutRules } from '../ruleset';
import { layoutKey } from '../statistics';
import { estimateLayouts } from './estimate';
import { checkFeasibility, isOverfull } from './feasibility';
import figures from './precomputed.json';
import { BigIntCounter } from './sweep/observers';
import { packingOf } from './sweep/packing';
import { exactSweep } from './sweep/sweep';
import type { Verdict } from './verdict';

// The number of layouts: precomputed, or exact by the sweep's dynamic programming, or else estimated.

export interface Precomputed {
  readonly layouts: string;
  /** By ship size, then `[y][x]`: the chance that a ship of that size covers the cell. */
  readonly odds: Readonly<Record<string, number[][]>>;
}

/** Figures that take too long to work out while someone waits, by `layoutKey`. The `counts` benchmark recomputes them. */
export const PRECOMPUTED: Readonly<Record<string, Precomputed>> = figures;

export function precomputedFor(rules: LayoutRules): Precomputed | undefined {
  return PRECOMPUTED[layoutKey(rules)];
}

/** In states: about a second's worth. */
const EXACT_WORK = 3_000_000;
/** The rest of the time is kept for an estimate. */
const EXACT_SHARE = 0.7;

export interface LayoutCount {
  readonly verdict: Verdict;
  readonly layouts: bigint;
  readonly exact: boolean;
  /** Two standard errors, as a share of `layouts`. Null where `layouts` is only how many were found. */
  readonly margin: number | null;
}

/** Null if it would take more than `work` states, or the time ran out. */
export function countExactly(rules: LayoutRules, work: number, context: SearchContext): bigint | null {
  const packing = packingOf(rules);
  if (isOverfull(packing)) return 0n;
  const layouts = exactSweep(packing, work, context);
  if (layouts === null) return null;
  if (Number.isSafeInteger(layouts)) return BigInt(layouts);
  const counter = new BigIntCounter();
  return exactSweep(packing, work, context, counter) === null ? null : counter.total();
}

export function countLayouts(rules: LayoutRules, context: SearchContext): LayoutCount {
  const exactly = (verdict: Verdict, layouts: bigint): LayoutCount => ({ verdict, layouts, exact: true, margin: 0 });
  const stored = precomputedFor(rules);
  if (stored) return exactly('playable', BigInt(stored.layouts));

  const { verdict, layouts: found } = checkFeasibility(rules, context);
  const atLeast: LayoutCount = { verdict, layouts: BigInt(Math.round(found)), exact: false, margin: null };
  if (verdict !== 'playable') return verdict === 'undecided' ? atLeast : exactly(verdict, BigInt(found));

  const layouts = countExactly(rules, EXACT_WORK, firstShareOf(context, EXACT_SHARE));
  if (layouts !== null) return exactly(verdict, layouts);
  const estimate = estimateLayouts(rules, context);
  return estimate
    ? { ...atLeast, layouts: BigInt(Math.round(Math.max(found, estimate.layouts))), margin: estimate.margin }
    : atLeast;
}
