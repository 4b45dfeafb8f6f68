import type { Logger } from 'pino';
import type { Clock } from './clock';

type Job = () => unknown;

/** Runs the work that no request is waiting for. It logs what fails, and stops all of it at shutdown. */
export class Jobs {
  readonly now: () => number;

  private readonly running = new Set<Promise<void>>();
  private stopped = false;

  constructor(
    private readonly clock: Pick<Clock, 'now' | 'after'>,
    private readonly logger: Logger,
  ) {
    this.now = clock.now;
  }

  /** A long job asks this between its steps. */
  get isStopped(): boolean {
    return this.stopped;
  }

  run(job: Job): Promise<void> {
    if (this.stopped) return Promise.resolve();
    const running: Promise<void> = (async () => void (await job()))()
      .catch((error: unknown) => this.logger.error({ err: error }, 'a scheduled job failed'))
      .finally(() => this.running.delete(running));
    this.running.add(running);
    return running;
  }

  /** Gives a function that cancels the job. */
  after(milliseconds: number, job: Job): () => void {
    return this.clock.after(milliseconds, () => this.run(job));
  }

  /** The pause counts from the end of one run to the start of the next. */
  every(milliseconds: number, job: Job): void {
    this.after(milliseconds, () => this.run(job).then(() => this.every(milliseconds, job)));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.running);
  }
}
