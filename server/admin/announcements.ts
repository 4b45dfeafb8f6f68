import { EventEmitter } from 'node:events';
import type { Act } from '@/lib/protocol/admin';
import type { Announcement } from '@/lib/protocol/site';
import type { Jobs } from '../runtime/jobs';
import type { Store } from '../store/store';

/** Word from another process can be lost. */
const REREAD_MS = 10_000;

/** What the host is telling everyone. It is the latest such act, until that lapses. */
export class Announcements extends EventEmitter<{ changed: [] }> {
  private latest: Act | undefined;

  constructor(
    private readonly store: Pick<Store, 'adminTable' | 'bus'>,
    private readonly jobs: Jobs,
  ) {
    super();
    store.bus?.listen('announcement', () => void jobs.run(() => this.read()));
    if (store.bus) jobs.every(REREAD_MS, () => this.read());
  }

  get current(): Announcement | null {
    const seconds = Math.ceil(((this.latest?.until ?? 0) - this.jobs.now()) / 1_000);
    return this.latest && seconds > 0 ? { text: this.latest.subject, seconds } : null;
  }

  /** To be called once the act is recorded. */
  async changed(): Promise<void> {
    this.store.bus?.send('announcement', null);
    await this.read();
  }

  async read(): Promise<void> {
    const [latest] = await this.store.adminTable.acts(1, 'announce');
    const isNews = latest?.at !== this.latest?.at || latest?.subject !== this.latest?.subject;
    this.latest = latest;
    if (isNews) this.emit('changed');
  }
}
