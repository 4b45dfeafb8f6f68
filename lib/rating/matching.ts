import type { Glicko } from './glicko';

const FIRST_RANGE = 100;
const RANGE_A_SECOND = 20;

/** How far apart two players surely are. A newcomer, whose rating says little, is near to nearly everyone. */
export function ratingGap(one: Glicko, other: Glicko): number {
  return Math.max(0, Math.abs(one.rating - other.rating) - Math.hypot(one.deviation, other.deviation) / 2);
}

/** The widest gap that quick match accepts once someone has waited this long. */
export function rangeAfter(waitedMs: number): number {
  return FIRST_RANGE + (RANGE_A_SECOND * waitedMs) / 1_000;
}
