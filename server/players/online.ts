import { randomUUID } from 'node:crypto';
import { countIn } from '../runtime/queues';
import type { Jobs } from '../runtime/jobs';
import type { Bus } from '../store/bus';

const TELL_MS = 3_000;
/** A process that has said nothing for this long has gone, and its visitors with it. */
const SILENCE_MS = 3 * TELL_MS;

/** Counts the people who have a page of the site open. One with pages on two processes counts twice. */
export class Online {
  /** By visitor, how many connections they have here. */
  private readonly connections = new Map<string, number>();
  private readonly elsewhere = new Map<string, { readonly count: number; readonly at: number }>();

  constructor(
    private readonly jobs: Jobs,
    bus: Bus | null,
  ) {
    if (!bus) return;
    const id = randomUUID();
    jobs.every(TELL_MS, () => bus.send('online', [id, this.connections.size]));
    bus.listen('online', ([process, count]: [string, number]) =>
      this.elsewhere.set(process, { count, at: jobs.now() }),
    );
  }

  get count(): number {
    for (const [process, { at }] of this.elsewhere)
      if (this.jobs.now() - at > SILENCE_MS) this.elsewhere.delete(process);
    return [...this.elsewhere.values()].reduce((sum, { count }) => sum + count, this.connections.size);
  }

  /** Gives the function to call when the connection has gone. */
  connected(visitor: string): () => void {
    return countIn(this.connections, visitor);
  }
}
