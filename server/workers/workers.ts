import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { BotTurn, Steps } from '@/lib/bot';
import type { GameTypes, GameView } from '@/lib/game';
import type { GameKind } from '@/lib/games';
import type { Replay } from '@/lib/protocol/room';
import type { Pairing, PairingTask } from '@/lib/tournament/pairing';
import type { MoveTask } from './tasks';

/** Far past any task's own time limit: by then its thread is stuck, or its caller has stopped waiting. */
const GIVE_UP_MS = 20_000;
const BOT_GIVE_UP_MS = 5_000;
/** It includes the wait behind other reviews, on a thread that gives way to everything else. */
const REVIEW_GIVE_UP_MS = 120_000;
/** Everyone in a group chat asks for the same one. Each is about 40 kB. */
const KEPT_PICTURES = 50;
const IDLE_MS = 60_000;
/** Searches make much garbage and keep little. The more room a thread has, the more of it V8 lets pile up. */
export const THREAD_LIMITS = { resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 512 } };

/** `moves` is for the computer's turns, `checks` for what is quick and waited for, and `counts` for all that is slow. */
export type PoolName = 'moves' | 'checks' | 'counts';

/** How far the system lowers each pool's priority. Players' commands come first, then the computer's moves, and counts last. */
const NICENESS: Readonly<Record<PoolName, number>> = { moves: 6, checks: 3, counts: 9 };

/** Each game has a tasks.ts, and so have tournaments. */
export type TaskBundle = GameKind | 'tournaments';

interface Task {
  readonly pool: PoolName;
  /** Whose tasks.ts exports the function of this name. */
  readonly kind: TaskBundle;
  readonly name: string;
  readonly input: unknown;
  readonly limitMs?: number;
  readonly signal?: AbortSignal | undefined;
}

/** All searching happens here, off the event loop. There are three pools, so that no quick task queues behind a slow one. */
export class Workers {
  private readonly pools: Readonly<Record<PoolName, Piscina>>;

  private readonly pictures = new LRUCache<string, Uint8Array<ArrayBuffer>, Replay>({
    max: KEPT_PICTURES,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) =>
      this.run({ pool: 'checks', kind: context.kind, name: 'picture', input: context }),
  });

  /** `tasksFileOf` gives the bundle of a tasks.ts, which a thread loads when it first needs it. */
  constructor(
    private readonly tasksFileOf: (kind: TaskBundle) => string,
    /** For the computer's moves. Ask for no more at once: the time after which one is given up includes its wait for a thread. */
    readonly threads: number,
    private readonly logger: Logger,
  ) {
    this.pools = { moves: this.startPool('moves'), checks: this.startPool('checks'), counts: this.startPool('counts') };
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

  /** Rejects if a search dies or overruns. */
  botMoves(kind: GameKind, input: readonly MoveTask[]): Promise<unknown[]> {
    return this.run({ pool: 'moves', kind, name: 'botMoves', input, limitMs: BOT_GIVE_UP_MS });
  }

  isWinning(kind: GameKind, input: BotTurn): Promise<boolean> {
    return this.run({ pool: 'checks', kind, name: 'isWinning', input });
  }

  review(kind: GameKind, view: GameView<GameTypes>, steps: Steps): Promise<unknown[]> {
    return this.run({ pool: 'counts', kind, name: 'review', input: { view, steps }, limitMs: REVIEW_GIVE_UP_MS });
  }

  pair(input: PairingTask): Promise<Pairing | null> {
    return this.run({ pool: 'checks', kind: 'tournaments', name: 'pair', input });
  }

  /** A finished game as a PNG. */
  picture(replay: Replay): Promise<Uint8Array<ArrayBuffer>> {
    // A deleted game's id can come back.
    return this.pictures.forceFetch(`${replay.game} ${replay.since}`, { context: replay });
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.pools).map((pool) => pool.destroy()));
  }

  private startPool(name: PoolName): Piscina {
    const maxThreads = name === 'counts' ? Math.ceil(this.threads / 2) : this.threads;
    // Cancelling a task ends its thread. With no minimum, none would start for the tasks still queued.
    const pool = new Piscina({
      minThreads: 1,
      maxThreads,
      niceIncrement: NICENESS[name],
      idleTimeout: IDLE_MS,
      recordTiming: false,
      ...THREAD_LIMITS,
    });
    return pool.on('error', (error) => this.logger.error({ err: error }, 'a worker failed between tasks'));
  }
}
