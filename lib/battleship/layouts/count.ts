import { firstShareOf, type SearchContext } from '../../budget';
import type { LayoutRules } from '../ruleset';
import { isOverfull } from './bounds';
import { estimateLayouts } from './estimate';
import { precomputedFor } from './stored';
import { checkFeasibility } from './survey';
import { BigIntCounter } from './sweep/census';
import { packingOf } from './sweep/packing';
import { exactSweep } from './sweep/whole';
import type { Verdict } from './verdict';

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
