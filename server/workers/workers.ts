import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { type BotTurn, LEVELS, type Steps } from '@/lib/bot';
import type { GameTypes, GameView } from '@/lib/game';
import type { GameKind } from '@/lib/games';

/** Far past any task's own time limit: by then its thread is stuck, or its caller has stopped waiting. */
const GIVE_UP_MS = 20_000;
const BOT_GIVE_UP_MS = 5_000;
const IDLE_MS = 60_000;
export const THREADS_PER_POOL = Math.max(2, Math.min(4, availableParallelism() - 1));
/** Searches make much short-lived garbage, and with more room for it a thread only holds more memory. */
export const THREAD_LIMITS = { resourceLimits: { maxYoungGenerationSizeMb: 8 } };

/** `moves` is for the computer's turns, `checks` for what the start of a game waits for, and `counts` for all that is slow. */
export type PoolName = 'moves' | 'checks' | 'counts';

interface Task {
  readonly pool: PoolName;
  /** The game whose tasks.ts exports the function of this name. */
  readonly kind: GameKind;
  readonly name: string;
  readonly input: unknown;
  readonly limitMs?: number;
  readonly signal?: AbortSignal | undefined;
}

/** All searching happens here, off the event loop. There are three pools, so that no quick task queues behind a slow one. */
export class Workers {
  /** In each pool. Ask for no more moves at once: the time after which one is given up includes its wait for a thread. */
  readonly threads = THREADS_PER_POOL;
  private readonly pools: Readonly<Record<PoolName, Piscina>>;

  /** `tasksFileOf` gives the bundle of a game's tasks.ts, which a thread loads when it first needs it. */
  constructor(
    private readonly tasksFileOf: (kind: GameKind) => string,
    private readonly logger: Logger,
  ) {
    this.pools = { moves: this.startPool(), checks: this.startPool(), counts: this.startPool() };
  }

  async run<Output>({ pool, kind, name, input, limitMs = GIVE_UP_MS, signal }: Task): Promise<Output> {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(new Error(`The task took over ${limitMs} ms`)), limitMs);
    const stop = signal ? AbortSignal.any([signal, limit.signal]) : limit.signal;
    try {
      return (await this.pools[pool].run(input, { filename: this.tasksFileOf(kind), name, signal: stop })) as Output;
    } finally {
      clearTimeout(timer);
    }
  }

  /** If the search dies or overruns, the weakest level moves in its place: that needs next to no time. */
  async botMove(kind: GameKind, turn: BotTurn): Promise<unknown> {
    const task = { pool: 'moves', kind, name: 'botMove' } as const;
    try {
      return await this.run({ ...task, input: turn, limitMs: BOT_GIVE_UP_MS });
    } catch (error) {
      this.logger.warn({ err: error, kind, asked: turn.level }, 'the computer fell back on its weakest level');
      return this.run({ ...task, input: { ...turn, level: LEVELS[0] } });
    }
  }

  review(kind: GameKind, view: GameView<GameTypes>, steps: Steps): Promise<unknown[]> {
    return this.run({ pool: 'counts', kind, name: 'review', input: { view, steps } });
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.pools).map((pool) => pool.destroy()));
  }

  private startPool(): Piscina {
    // Cancelling a task ends its thread. With no minimum, none would start for the tasks still queued.
    const pool = new Piscina({ minThreads: 1, maxThreads: THREADS_PER_POOL, idleTimeout: IDLE_MS, ...THREAD_LIMITS });
    return pool.on('error', (error) => this.logger.error({ err: error }, 'a worker failed between tasks'));
  }
}
