import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { LEVELS } from '@/lib/levels';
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
/** Turns that get little time go to a thread together, up to this much, or it would stand idle between them. */
const BATCH_MS = 16;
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

interface WaitingTurn {
  readonly kind: GameKind;
  /** With the longest that its own clock lets it think. */
  readonly turn: MoveTask;
  readonly isWanted: () => boolean;
  readonly answer: (thought: Thought | null | Promise<Thought>) => void;
}

type AllottedTurn = WaitingTurn & Pick<MoveTask, 'thinkingMs'>;

/** Shares the worker threads among the computer's turns. Under load every turn gets less time, and keeps its level. */
export class Thinking extends EventEmitter<Events> {
  private readonly queue: FairQueue<WaitingTurn>;
  private busyThreads = 0;
  private readonly warnedAt = new Map<string, number>();

  constructor(
    private readonly workers: Pick<Workers, 'botMoves' | 'threads'>,
    private readonly now: () => number,
    private readonly logger: Logger,
  ) {
    super();
    this.queue = new FairQueue(now);
  }

  get waitingTurns(): number {
    return this.queue.length;
  }

  get load(): { threads: number; busy: number; waiting: number; waitedMs: number } {
    const { length: waiting, delay: waitedMs } = this.queue;
    return { threads: this.workers.threads, busy: this.busyThreads, waiting, waitedMs };
  }

  /** Addresses take turns, so one that opens many games waits longest itself. Null if the move is no longer wanted by its turn. */
  moveFor(address: string, kind: GameKind, turn: MoveTask, isWanted: () => boolean): Promise<Thought | null> {
    return new Promise((answer) => {
      this.queue.add(address, { kind, turn, isWanted, answer });
      if (this.busyThreads < this.workers.threads) void this.keepThreadBusy();
    });
  }

  /** Null while the computer can take on another game. */
  refusalOfNewGame(): Refusal | null {
    if (this.queue.delay < OVERLOADED_MS) return null;
    this.warn('the computer is overloaded, and refuses new games', { waitedMs: this.queue.delay });
    this.emit('refused');
    return refuse('computer_busy');
  }

  private async keepThreadBusy(): Promise<void> {
    this.busyThreads++;
    while (this.queue.length > 0) {
      const batch = this.nextBatch();
      for (const kind of new Set(batch.map((one) => one.kind)))
        await this.think(
          kind,
          batch.filter((one) => one.kind === kind),
        );
    }
    this.busyThreads--;
  }

  private nextBatch(): AllottedTurn[] {
    const batch: AllottedTurn[] = [];
    for (let allottedMs = 0, next; allottedMs < BATCH_MS && (next = this.queue.take());) {
      if (!next.isWanted()) {
        next.answer(null);
        continue;
      }
      const leftMs = (SHARED_MS - this.queue.delay) * this.workers.threads;
      const shareMs = Math.max(MIN_THINKING_MS, leftMs / (this.queue.length + 1));
      if (shareMs < SHORT_THINKING_MS)
        this.warn('the computer has many turns waiting, and thinks for less', { thinkingMs: Math.round(shareMs) });
      const thinkingMs = Math.max(MIN_THINKING_MS, Math.min(shareMs, next.turn.thinkingMs));
      batch.push({ ...next, thinkingMs });
      allottedMs += thinkingMs;
    }
    return batch;
  }

  private async think(kind: GameKind, turns: readonly AllottedTurn[]): Promise<void> {
    try {
      const moves = await this.workers.botMoves(
        kind,
        turns.map(({ turn, thinkingMs }) => ({ ...turn, thinkingMs })),
      );
      for (const [index, { answer, thinkingMs }] of turns.entries()) {
        this.emit('thought', thinkingMs);
        answer({ move: moves[index], isFallback: false });
      }
    } catch (error) {
      // One search that fails must not cost the others in its batch their level.
      for (const one of turns) await (turns.length > 1 ? this.think(kind, [one]) : this.fallBack(one, error));
    }
  }

  private async fallBack({ kind, turn, thinkingMs, answer }: AllottedTurn, error: unknown): Promise<void> {
    this.logger.warn({ err: error, kind, asked: turn.level }, 'the computer fell back on its weakest level');
    this.emit('fellBack');
    const moves = this.workers.botMoves(kind, [{ ...turn, thinkingMs, level: LEVELS[0] }]);
    answer(moves.then(([move]) => ({ move, isFallback: true })));
    await Promise.allSettled([moves]);
  }

  private warn(message: string, details: object): void {
    if (this.now() - (this.warnedAt.get(message) ?? -Infinity) < WARNING_INTERVAL_MS) return;
    this.warnedAt.set(message, this.now());
    this.logger.warn({ waitingTurns: this.queue.length, ...details }, message);
  }
}
