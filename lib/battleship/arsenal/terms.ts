import type { HullId, Weapon } from './hulls';

/** What a fleet may cost, and how often it fires. A game stores its own, so tuning these changes no old game. */
export interface Prices {
  readonly budget: number;
  readonly costs: Readonly<Record<HullId, number>>;
  /** A weapon fired in round 1 is loaded again in round 1 plus this. */
  readonly reloads: Readonly<Record<Weapon, number>>;
}

/** Tuned by the `arsenal` benchmark. */
export const USUAL_PRICES: Prices = {
  budget: 100,
  costs: { barge: 13, cutter: 14, monitor: 14, tender: 22, picket: 21, raider: 21, corsair: 19, dart: 22 },
  reloads: { shell: 2, sonar: 3, torpedo: 4 },
};

export function pricesOf({
  budget = USUAL_PRICES.budget,
  costs = USUAL_PRICES.costs,
  reloads = USUAL_PRICES.reloads,
}: Partial<Prices>): Prices {
  return { budget, costs, reloads };
}

export function costOf(rules: Partial<Prices>, hulls: readonly HullId[]): number {
  return hulls.reduce((total, hull) => total + pricesOf(rules).costs[hull], 0);
}

/** Any one hull must be within the budget. The smallest fits every board, so there is then always a game. */
export function leastBudget(rules: Partial<Prices>): number {
  return Math.max(...Object.values(pricesOf(rules).costs));
}
