import { LRUCache } from 'lru-cache';
import type { LayoutCount } from '@/lib/battleship/layouts/count';
import type { UniformOdds } from '@/lib/battleship/layouts/uniform-odds';
import type { Judgement } from '@/lib/battleship/layouts/verdict';
import type { ShuffleRequest } from '@/lib/battleship/protocol';
import type { LayoutRules, Ruleset } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import { layoutKey } from '@/lib/battleship/statistics';
import type { Result } from '@/lib/refusal';
import type { PoolName, Workers } from '../../workers/workers';
import type * as tasks from './tasks';

type Tasks = typeof tasks;

const REMEMBERED_ODDS = 200;

/** Asks the worker threads about layouts. The searches themselves are in tasks.ts. */
export class LayoutSearches {
  private readonly knownOdds = new LRUCache<string, UniformOdds, LayoutRules>({
    max: REMEMBERED_ODDS,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => (await this.run('counts', 'odds', context)) ?? undefined,
  });

  constructor(private readonly workers: Workers) {}

  judge(rules: Ruleset): Promise<Judgement> {
    return this.run('checks', 'judge', rules);
  }

  shuffle(rules: ShuffleRequest): Promise<Result<Pose[]>> {
    return this.run('checks', 'shuffle', rules);
  }

  admiralsScore(rules: LayoutRules, ships: readonly Pose[]): Promise<number> {
    return this.run('checks', 'score', { rules, ships });
  }

  count(rules: Ruleset, signal: AbortSignal): Promise<LayoutCount & Judgement> {
    return this.run('counts', 'count', rules, signal);
  }

  /** Undefined if no layout was found in time. */
  odds(rules: LayoutRules): Promise<UniformOdds | undefined> {
    return this.knownOdds.fetch(layoutKey(rules), { context: rules });
  }

  private run<Name extends keyof Tasks>(
    pool: PoolName,
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ReturnType<Tasks[Name]>> {
    return this.workers.run({ pool, kind: 'battleship', name, input, signal });
  }
}
