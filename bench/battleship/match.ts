import { shotsToSink } from '@/lib/battleship/bots/rehearsal';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Ship } from '@/lib/battleship/ship';
import type { Tally } from '@/lib/game';
import { seededBudget } from '@/lib/testing/seeded';
import { runAll } from '../pool';
import { GUNNERS, type GunnerName } from './gunners';

export interface Match {
  readonly rules: LayoutRules;
  readonly gunner: GunnerName;
  readonly tallies: readonly Tally[] | null;
}

export function playMatch({
  rules,
  gunner,
  tallies,
  fleet,
  seed,
}: Match & { fleet: readonly Ship[]; seed: number }): number {
  const budget = seededBudget(seed);
  return shotsToSink(rules, fleet, (chart) => GUNNERS[gunner](rules, chart, budget, tallies));
}

/** The shots that a gunner needs for each of these fleets. */
export function shootAt(label: string, match: Match, fleets: readonly (readonly Ship[])[]): Promise<number[]> {
  const games = fleets.map((fleet, seed) => ({ ...match, fleet, seed }));
  return runAll(`${label}, ${match.gunner}`, 'playMatch', games);
}
