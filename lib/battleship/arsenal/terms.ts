import type { HullId, Weapon } from './hulls';

/** What a fleet may cost, and how often it fires. A game stores its own, so tuning these changes no old game. */
export interface Terms {
  readonly budget: number;
  readonly costs: Readonly<Record<HullId, number>>;
  /** A weapon fired in round 1 is loaded again in round 1 plus this. */
  readonly reloads: Readonly<Record<Weapon, number>>;
}

/** Tuned by the `arsenal` benchmark. */
export const USUAL_TERMS: Terms = {
  budget: 100,
  costs: { barge: 13, cutter: 14, monitor: 14, tender: 22, picket: 21, raider: 21, corsair: 19, dart: 22 },
  reloads: { shell: 2, sonar: 3, torpedo: 4 },
};

export function termsOf({
  budget = USUAL_TERMS.budget,
  costs = USUAL_TERMS.costs,
  reloads = USUAL_TERMS.reloads,
}: Partial<Terms>): Terms {
  return { budget, costs, reloads };
}

export function costOf(rules: Partial<Terms>, hulls: readonly HullId[]): number {
  return hulls.reduce((total, hull) => total + termsOf(rules).costs[hull], 0);
}

/** Any one hull must be within the budget. The smallest fits every board, so there is then always a game. */
export function leastBudget(rules: Partial<Terms>): number {
  return Math.max(...Object.values(termsOf(rules).costs));
}
