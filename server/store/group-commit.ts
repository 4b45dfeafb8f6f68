import { setImmediate, setTimeout } from 'node:timers/promises';
import { chunk } from '@/lib/arrays';
import type { Append, Write, WriteOutcome } from './rows';

const MAX_BATCH = 250;
/** While many games are writing, commits are this far apart: each costs as much as several shots. */
const PACE_MS = 25;

interface Waiting {
  readonly write: Write;
  readonly resolve: (outcome: WriteOutcome) => void;
  readonly reject: (error: unknown) => void;
}

/** Writes that arrive together share one transaction, and so one sync to disk. */
export class GroupCommit {
  private readonly waiting: Waiting[] = [];
  private last = { at: -Infinity, game: '' };
  private draining: Promise<void> | null = null;

  constructor(
    private readonly commit: (writes: readonly Write[]) => Promise<boolean>,
    /** Whether another process has stored an entry in this one's place. */
    private readonly isTaken: (append: Append) => Promise<boolean>,
  ) {}

  add(write: Write): Promise<WriteOutcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ write, resolve, reject });
      this.draining ??= this.drain();
    });
  }

  async drained(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      // SQLite answers without leaving the microtask queue, so sockets and timers need to be let in.
      await setImmediate();
      const early = this.last.at + PACE_MS - performance.now();
      if (early > 0 && this.waiting.some(({ write }) => write.append && write.append.gameId !== this.last.game))
        await setTimeout(early);
      const batch = this.nextBatch();
      const { append, newGame } = batch[0]?.write ?? {};
      this.last = { at: performance.now(), game: (append ?? newGame)?.gameId ?? '' };
      await this.settle(batch);
    }
    this.draining = null;
  }

  /** At most one write for each game. */
  private nextBatch(): Waiting[] {
    const games = new Set<string>();
    const end = this.waiting.findIndex(
      ({ write: { append } }, index) => index === MAX_BATCH || (append && games.size === games.add(append.gameId).size),
    );
    return this.waiting.splice(0, end < 0 ? MAX_BATCH : end);
  }

  private async settle(batch: readonly Waiting[]): Promise<void> {
    try {
      const isStored = await this.commit(batch.map(({ write }) => write));
      if (isStored || batch.length === 1)
        return batch.forEach(({ resolve }) => resolve(isStored ? 'stored' : 'conflict'));
      // Two processes can race for many games at once, and one read finds all the writes that have lost.
      const taken = await Promise.all(batch.map(async ({ write }) => write.append && this.isTaken(write.append)));
      const rest = batch.filter((_, index) => !taken[index]);
      for (const [index, { resolve }] of batch.entries()) if (taken[index]) resolve('conflict');
      // If none has, one does not fit in some other way. Halving the batch finds it, and stores the others.
      const parts = rest.length < batch.length ? [rest] : chunk(batch, Math.ceil(batch.length / 2));
      for (const part of parts) if (part.length > 0) await this.settle(part);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
