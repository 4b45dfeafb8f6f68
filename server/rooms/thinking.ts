import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { LEVELS } from '@/lib/bot';
import type { GameKind } from '@/lib/games';
import { type Refusal, refuse } from '@/lib/refusal';
import { FairQueue } from '../runtime/queues';
import type { MoveTask } from '../workers/tasks';
import type { Workers } from '../workers/workers';

/** The turns that are waiting share this much of each thread's time, less what the next of them has already waited. */
const SHARED_MS = 700;
const MIN_THINKING_MS = 0.5;
/** With less, the host is warned. */
const SHORT_THINKING_MS = 100;
/** Once turns wait this long although they get the least time, the computer takes no new game. */
const OVERLOADED_MS = 3_000;
const WARNING_INTERVAL_MS = 60_000;

interface Events {
  /** A move was worked out, and was allowed this long. */
  thought: [milliseconds: number];
  fellBack: [];
  refused: [];
}

export interface Thought {
  readonly move: unknown;
  /** Whether the search failed, so that the weakest level has moved in its place. */
  readonly isFallback: boolean;
}

/** Shares the worker threads among the computer's turns. Under load every turn gets less time, and keeps its level. */
export class Thinking extends EventEmitter<Events> {
  private readonly queue: FairQueue;
  private readonly warnedAt = new Map<string, number>();

  constructor(
    private readonly workers: Pick<Workers, 'botMove' | 'threads'>,
    private readonly now: () => number,
    private readonly logger: Logger,
  ) {
    super();
    this.queue = new FairQueue(workers.threads, now);
  }

  get waitingTurns(): number {
    return this.queue.length;
  }

  /** Addresses take turns, so one that opens many games waits longest itself. Null if the move is no longer wanted by its turn. */
  moveFor(
    address: string,
    kind: GameKind,
    turn: Omit<MoveTask, 'thinkingMs'>,
    isWanted: () => boolean,
  ): Promise<Thought | null> {
    return this.queue.run(address, async () => {
      if (!isWanted()) return null;
      const leftMs = (SHARED_MS - this.queue.delay) * this.workers.threads;
      const thinkingMs = Math.max(MIN_THINKING_MS, leftMs / (this.queue.length + 1));
      if (thinkingMs < SHORT_THINKING_MS)
        this.warn('the computer has many turns waiting, and thinks for less', { thinkingMs: Math.round(thinkingMs) });
      try {
        const move = await this.workers.botMove(kind, { ...turn, thinkingMs });
        this.emit('thought', thinkingMs);
        return { move, isFallback: false };
      } catch (error) {
        this.logger.warn({ err: error, kind, asked: turn.level }, 'the computer fell back on its weakest level');
        this.emit('fellBack');
        return { move: await this.workers.botMove(kind, { ...turn, thinkingMs, level: LEVELS[0] }), isFallback: true };
      }
    });
  }

  /** Null while the computer can take on another game. */
  refusalOfNewGame(): Refusal | null {
    if (this.queue.delay < OVERLOADED_MS) return null;
    this.warn('the computer is overloaded, and refuses new games', { waitedMs: this.queue.delay });
    this.emit('refused');
    return refuse('computer_busy');
  }

  private warn(message: string, details: object): void {
    if (this.now() - (this.warnedAt.get(message) ?? -Infinity) < WARNING_INTERVAL_MS) return;
    this.warnedAt.set(message, this.now());
    this.logger.warn({ waitingTurns: this.queue.length, ...details }, message);
  }
}
