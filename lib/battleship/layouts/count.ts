import { firstShareOf, type Budget } from '../../budget';
import type { LayoutRules } from '../ruleset';
import { isOverfull } from './bounds';
import { estimateLayouts } from './estimate';
import { storedFigures } from './stored';
import { survey } from './survey';
import { Census } from './sweep/census';
import { packingOf } from './sweep/packing';
import { sweepWhole } from './sweep/whole';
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
export function countExactly(rules: LayoutRules, work: number, budget: Budget): bigint | null {
  const packing = packingOf(rules);
  if (isOverfull(packing)) return 0n;
  const layouts = sweepWhole(packing, work, budget);
  if (layouts === null) return null;
  if (Number.isSafeInteger(layouts)) return BigInt(layouts);
  const census = new Census();
  return sweepWhole(packing, work, budget, census) === null ? null : census.total();
}

export function countLayouts(rules: LayoutRules, budget: Budget): LayoutCount {
  const exactly = (verdict: Verdict, layouts: bigint): LayoutCount => ({ verdict, layouts, exact: true, margin: 0 });
  const stored = storedFigures(rules);
  if (stored) return exactly('playable', BigInt(stored.layouts));

  const { verdict, layouts: found } = survey(rules, budget);
  const atLeast: LayoutCount = { verdict, layouts: BigInt(Math.round(found)), exact: false, margin: null };
  if (verdict !== 'playable') return verdict === 'undecided' ? atLeast : exactly(verdict, BigInt(found));

  const layouts = countExactly(rules, EXACT_WORK, firstShareOf(budget, EXACT_SHARE));
  if (layouts !== null) return exactly(verdict, layouts);
  const estimate = estimateLayouts(rules, budget);
  return estimate
    ? { ...atLeast, layouts: BigInt(Math.round(Math.max(found, estimate.layouts))), margin: estimate.margin }
    : atLeast;
}
