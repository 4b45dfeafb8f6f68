import { EventEmitter } from 'node:events';
import type { Log } from './rooms';

/** Unless a write succeeds sooner. It must lapse, as a proxy sends an unhealthy process nothing to write. */
const UNHEALTHY_MS = 10_000;

/** Knows when the database was last out of reach, so that nobody's clock runs for that time. */
export class Outages extends EventEmitter<{ over: [] }> {
  /** Since when this process has been up with the database answering. */
  healthySince: number;
  private failure: { readonly at: number; readonly isWrite: boolean } | null = null;

  constructor(private readonly now: () => number) {
    super();
    this.healthySince = now();
  }

  get areWritesFailing(): boolean {
    return Boolean(this.failure?.isWrite && this.now() - this.failure.at < UNHEALTHY_MS);
  }

  /** The same log, with its failures noticed. */
  tracking(log: Log): Log {
    return {
      append: (write) => this.track(log.append(write), true),
      settingsOf: (id) => this.track(log.settingsOf(id), false),
      entriesAfter: (id, seq) => this.track(log.entriesAfter(id, seq), false),
    };
  }

  private async track<T>(work: Promise<T>, isWrite: boolean): Promise<T> {
    try {
      const value = await work;
      if (this.failure && (isWrite || !this.failure.isWrite)) {
        [this.failure, this.healthySince] = [null, this.now()];
        this.emit('over');
      }
      return value;
    } catch (error) {
      this.healthySince = this.now();
      this.failure = { at: this.healthySince, isWrite: isWrite || Boolean(this.failure?.isWrite) };
      throw error;
    }
  }
}
