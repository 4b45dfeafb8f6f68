import { roomyPartOf } from '../fleet';
import { MAX_SHIPS, type Ruleset } from '../ruleset';
import { type HullId, pricesOf } from './hulls';

export const PLAN_IDS = ['mixed', 'swarm', 'torpedoes', 'sonar'] as const;
export type PlanId = (typeof PLAN_IDS)[number];

/** Shopping lists, gone through again and again while the money lasts. */
const PLANS: Readonly<Record<PlanId, readonly HullId[]>> = {
  mixed: ['dart', 'tender', 'cutter', 'monitor', 'cutter', 'monitor'],
  swarm: ['cutter', 'monitor', 'cutter', 'barge'],
  torpedoes: ['dart', 'corsair', 'corsair', 'corsair', 'corsair'],
  sonar: ['tender', 'cutter', 'picket', 'monitor', 'cutter', 'monitor'],
};

/** Fits any board, and is within any budget. */
const LAST_RESORT: HullId = 'dart';

/** As much of a shopping list as the budget and the board allow. */
export function buyFrom(rules: Ruleset, list: readonly HullId[]): HullId[] {
  const bought: HullId[] = [];
  const { budget, costs } = pricesOf(rules);
  let left = budget;
  for (const hull of Array.from({ length: MAX_SHIPS }, () => list).flat()) {
    if (costs[hull] > left || bought.length === MAX_SHIPS) continue;
    bought.push(hull);
    left -= costs[hull];
  }
  const fitting = roomyPartOf(rules, bought);
  return fitting.length > 0 ? fitting : [LAST_RESORT];
}

export function readyMade(rules: Ruleset, plan: PlanId): HullId[] {
  return buyFrom(rules, PLANS[plan]);
}
