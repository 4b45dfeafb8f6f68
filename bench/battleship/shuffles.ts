import { range } from '@/lib/arrays';
import { precomputedFor } from '@/lib/battleship/layouts/count';
import { shuffleFleet } from '@/lib/battleship/layouts/shuffle';
import { exactOdds } from '@/lib/battleship/layouts/uniform-odds';
import type { LayoutRules } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import { coverageOf } from '@/lib/battleship/statistics';
import { seededContext } from '@/lib/testing/seeded';
import { serverContext } from '@/server/workers/tasks';
import { mean, meanAndError, percentile, rounded, timed } from '../report';
import { type Options, runAll } from '../runner';
import { uniformFleet } from './fleets';
import { PRESETS } from './rulesets';

const TIMED_SHUFFLES = 200;

export function shuffled({ rules, seed }: { rules: LayoutRules; seed: number }): Pose[] {
  const fleet = shuffleFleet(rules, seededContext(seed));
  if (!fleet.ok) throw new Error(fleet.code);
  return fleet.value;
}

async function fairness(label: string, rules: LayoutRules, count: number): Promise<object> {
  const fleets = await runAll(
    label,
    { shuffled },
    range(count).map((seed) => ({ rules, seed })),
  );
  const covered = coverageOf(
    rules,
    fleets.flat().map((ship) => [ship, 1 / count] as const),
  ).flat();
  const maps = Object.values(precomputedFor(rules)?.odds ?? exactOdds(rules, Infinity, seededContext(0)) ?? {}).map(
    (map) => map.flat(),
  );
  const gaps = covered.map((share, cell) => {
    const exact = maps.reduce((odds, map) => odds + (map[cell] ?? NaN), 0);
    return { gap: Math.abs(share - exact), error: Math.sqrt((exact * (1 - exact)) / count) };
  });
  return {
    'worst cell, points': rounded(Math.max(...gaps.map(({ gap }) => gap)) * 100),
    'a cell’s error': rounded(mean(gaps.map(({ error }) => error)) * 100),
  };
}

export async function benchShuffles({ full }: Options): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [label, rules] of Object.entries(PRESETS)) {
    const ours = range(TIMED_SHUFFLES).map(() => timed(() => shuffleFleet(rules, serverContext())).milliseconds);
    const rejection = range(TIMED_SHUFFLES).map((seed) => timed(() => uniformFleet({ rules, seed })).milliseconds);
    rows[label] = {
      ms: meanAndError(ours),
      p99: rounded(percentile(ours, 99)),
      "time / rejection's": rounded(mean(ours) / mean(rejection)),
      ...(await fairness(label, rules, full ? 100_000 : 30_000)),
    };
  }
  console.table(rows);
}
