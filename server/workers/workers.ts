import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { LayoutCount } from '@/lib/battleship/layouts/count';
import type { UniformOdds } from '@/lib/battleship/layouts/uniform-odds';
import type { Judgement } from '@/lib/battleship/layouts/verdict';
import type { LayoutRules, Ruleset } from '@/lib/battleship/ruleset';
import type { Pose } from '@/lib/battleship/ship';
import { layoutKey } from '@/lib/battleship/statistics';
import type { BotTurn } from '@/lib/bots';
import type { GameTypes, GameView } from '@/lib/game';
import { type GameKind, GAMES } from '@/lib/games';
import type { ShuffleRequest } from '@/lib/protocol/battleship';
import type { Result } from '@/lib/refusal';
import type { Steps } from '@/lib/reviews';
import type * as tasks from './tasks';
import { THREAD_LIMITS } from './thread-limits';

type Tasks = typeof tasks;

/** Far past any task's own budget: by then its thread is stuck, or its caller has stopped waiting. */
const GIVE_UP_MS = 20_000;
const BOT_GIVE_UP_MS = 5_000;
const IDLE_MS = 60_000;
export const THREADS_PER_POOL = Math.max(2, Math.min(4, availableParallelism() - 1));
const REMEMBERED_ODDS = 200;

function startPool(filename: string): Piscina {
  // Calling a task off ends its thread. With no minimum, none would start for the tasks still queued.
  return new Piscina({
    filename,
    minThreads: 1,
    maxThreads: THREADS_PER_POOL,
    idleTimeout: IDLE_MS,
    ...THREAD_LIMITS,
  });
}

async function run<Name extends keyof Tasks>(
  pool: Piscina,
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  { limitMs = GIVE_UP_MS, signal }: { limitMs?: number; signal?: AbortSignal } = {},
): Promise<ReturnType<Tasks[Name]>> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new Error(`The task took over ${limitMs} ms`)), limitMs);
  const stop = signal ? AbortSignal.any([signal, limit.signal]) : limit.signal;
  try {
    return (await pool.run(input, { name, signal: stop })) as ReturnType<Tasks[Name]>;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * All searching happens here, off the event loop. Three pools, so that the computer's turn never queues behind
 * a question about layouts, nor the start of a game behind a count.
 */
export class Workers {
  /** In each pool. Ask for no more moves at once: the time after which one is given up includes its wait for a thread. */
  readonly threads = THREADS_PER_POOL;
  private readonly bots: Piscina;
  private readonly layouts: Piscina;
  private readonly counts: Piscina;
  private readonly knownOdds = new LRUCache<string, UniformOdds, LayoutRules>({
    max: REMEMBERED_ODDS,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => (await run(this.counts, 'odds', context)) ?? undefined,
  });

  constructor(
    tasksFile: string,
    private readonly logger: Logger,
  ) {
    this.bots = startPool(tasksFile);
    this.layouts = startPool(tasksFile);
    this.counts = startPool(tasksFile);
    for (const pool of [this.bots, this.layouts, this.counts])
      pool.on('error', (error) => logger.error({ err: error }, 'a worker failed between tasks'));
  }

  /** If the search dies or overruns, the weakest level moves in its place: that needs next to no time. */
  async botMove(kind: GameKind, turn: BotTurn): Promise<unknown> {
    try {
      return await run(this.bots, 'botMove', { kind, turn }, { limitMs: BOT_GIVE_UP_MS });
    } catch (error) {
      this.logger.warn({ err: error, kind, asked: turn.level }, 'the computer fell back on its weakest level');
      return run(this.bots, 'botMove', { kind, turn: { ...turn, level: GAMES[kind].levels[0] } });
    }
  }

  judge(rules: Ruleset): Promise<Judgement> {
    return run(this.layouts, 'judge', rules);
  }

  shuffle(rules: ShuffleRequest): Promise<Result<Pose[]>> {
    return run(this.layouts, 'shuffle', rules);
  }

  count(rules: Ruleset, signal: AbortSignal): Promise<LayoutCount & Judgement> {
    return run(this.counts, 'count', rules, { signal });
  }

  review(kind: GameKind, view: GameView<GameTypes>, steps: Steps): Promise<unknown[]> {
    return run(this.counts, 'review', { kind, view, steps });
  }

  /** Undefined if no layout was found in time. */
  odds(rules: LayoutRules): Promise<UniformOdds | undefined> {
    return this.knownOdds.fetch(layoutKey(rules), { context: rules });
  }

  async close(): Promise<void> {
    await Promise.all([this.bots, this.layouts, this.counts].map((pool) => pool.destroy()));
  }
}
