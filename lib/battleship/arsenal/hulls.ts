import type { Cell } from '../grid';
import type { Weapon } from './weapons';

/** A stored game has a cost for every hull, so a new one needs a step in lib/room/stored.ts. */
export const HULL_IDS = ['barge', 'cutter', 'monitor', 'tender', 'picket', 'raider', 'corsair', 'dart'] as const;
export type HullId = (typeof HULL_IDS)[number];

interface Hull {
  readonly weapon: Weapon;
  /** Before it is turned or mirrored. */
  readonly cells: readonly Cell[];
}

function hull(weapon: Weapon, ...rows: string[]): Hull {
  return { weapon, cells: rows.flatMap((row, y) => [...row].flatMap((part, x) => (part === '#' ? [{ x, y }] : []))) };
}

/** No two have the same shape, so a ship's cells say which hull it is. Stored games rely on that. */
export const HULLS: Readonly<Record<HullId, Hull>> = {
  barge: hull('shell', '##', '##'),
  cutter: hull('shell', '###'),
  monitor: hull('shell', '####'),
  tender: hull('sonar', '###', '.#.'),
  picket: hull('sonar', '##', '#.'),
  raider: hull('torpedo', '###', '#..'),
  corsair: hull('torpedo', '.##', '##.'),
  dart: hull('torpedo', '##'),
};

/** What a fleet may cost, and how often it fires. A game stores its own, so tuning these changes no old game. */
export interface Prices {
  readonly budget: number;
  readonly costs: Readonly<Record<HullId, number>>;
  /** A weapon fired in round 1 is loaded again in round 1 plus this. */
  readonly reloads: Readonly<Record<Weapon, number>>;
}

/** For a ruleset that gives none. Scripts rely on these, so better ones go in a preset. */
const USUAL_PRICES: Prices = {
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
