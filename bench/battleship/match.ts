import { shotsToSink } from '@/lib/battleship/bots/rehearsal';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Ship } from '@/lib/battleship/ship';
import type { Tally } from '@/lib/game';
import { seededContext } from '@/lib/testing/seeded';
import { runAll } from '../pool';
import { STRATEGIES, type StrategyName } from './gunners';

export interface Match {
  readonly rules: LayoutRules;
  readonly strategy: StrategyName;
  readonly tallies: readonly Tally[] | null;
}

export function playMatch({
  rules,
  strategy,
  tallies,
  fleet,
  seed,
}: Match & { fleet: readonly Ship[]; seed: number }): number {
  const context = seededContext(seed);
  return shotsToSink(rules, fleet, (chart) => STRATEGIES[strategy](rules, chart, context, tallies));
}

/** The shots that a strategy needs for each of these fleets. */
export function shootAt(label: string, match: Match, fleets: readonly (readonly Ship[])[]): Promise<number[]> {
  const games = fleets.map((fleet, seed) => ({ ...match, fleet, seed }));
  return runAll(`${label}, ${match.strategy}`, 'playMatch', games);
}
