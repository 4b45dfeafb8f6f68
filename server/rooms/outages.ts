import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Outage } from '@/lib/room/deadlines';
import { DAY_MS } from '@/lib/room/limits';
import type { SteadyClock } from '../runtime/clock';
import type { Jobs } from '../runtime/jobs';
import type { Log, Store } from '../store/store';
import type { Heartbeat } from '../store/uptime-table';

const HEARTBEAT_MS = 1_000;
/** With no heartbeat from any process for this long, none was serving. */
const SILENCE_MS = 2_500;
/** Time to connect again. */
const GRACE_MS = 5_000;
/** How long a process that starts listens for another's heartbeat, and how often it looks. */
const LISTENING = { milliseconds: 1_500, every: 25 };
/** Two clocks that differ by less are taken to agree. */
const STEP_MS = 1_000;
/** Well past the longest that a move may take. */
const KEPT_MS = 60 * DAY_MS;
const REMEMBERED_GAMES = 10_000;
/** Unless a write succeeds sooner. It must lapse, as a proxy sends an unhealthy process nothing to write. */
const UNHEALTHY_MS = 10_000;

/**
 * Knows when no process could serve games, from the gaps in a heartbeat that all of them write to the database. It also
 * keeps this process's time in step with the others'. docs/architecture.md explains it.
 */
export class Outages extends EventEmitter<{ over: [] }> {
  /** Oldest first. */
  private all: readonly Outage[] = [];
  /** By game, the first and last of its writes that have failed in a row, while the heartbeat went on. */
  private readonly failures = new LRUCache<string, Omit<Outage, 'grace'>>({ max: REMEMBERED_GAMES });
  private startedAt = 0;
  private last: Heartbeat | undefined;
  /** By the clock's `uptime`. Null if a heartbeat has failed since. */
  private servingAt: number | null = null;
  private beating: Promise<void> | undefined;
  private writeFailedAt: number | null = null;

  constructor(
    private readonly store: Pick<Store, 'uptimeTable' | 'bus'>,
    private readonly clock: SteadyClock,
    private readonly logger: Logger,
  ) {
    super();
  }

  /** Since when this process has been up, with the database answering. */
  get healthySince(): number {
    return Math.max(this.startedAt, this.all.at(-1)?.to ?? 0);
  }

  get areWritesFailing(): boolean {
    return this.writeFailedAt !== null && this.clock.now() - this.writeFailedAt < UNHEALTHY_MS;
  }

  /** The latest time that the server has had, which is in the future if the system's clock was set back. */
  get latestTime(): number {
    return Math.max(this.clock.now(), this.all.at(-1)?.from ?? 0);
  }

  /** Oldest first. */
  of(game: string): readonly Outage[] {
    const failed = this.failures.get(game);
    if (!failed) return this.all;
    const grace = Math.min(GRACE_MS, HEARTBEAT_MS + failed.to - failed.from);
    return [...this.all, { ...failed, grace }].sort((a, b) => a.to - b.to);
  }

  async start(jobs: Jobs): Promise<void> {
    const { uptimeTable, bus } = this.store;
    const latest = await uptimeTable.latest();
    if (!(latest && (await this.joinOthers(latest))))
      await this.record(latest, { from: latest?.until ?? 0, to: this.clock.now(), grace: GRACE_MS });
    await this.extend();
    this.startedAt = this.clock.now();
    this.servingAt = this.clock.uptime();
    // A database that does not answer is logged by the requests that it fails.
    const beat = (): Promise<void> => this.beat().catch(() => undefined);
    jobs.every(HEARTBEAT_MS, beat);
    bus?.listen('heartbeat', () => void jobs.run(beat));
  }

  /** Undefined if every outage is known. Otherwise nothing that depends on time may be decided before this resolves. */
  unsettled(): Promise<void> | undefined {
    return this.isServing ? undefined : this.beat();
  }

  /** The same log, with its failed writes noticed. */
  tracking(log: Log): Log {
    const append: Log['append'] = async (write) => {
      const game = write.append?.gameId ?? '';
      try {
        const outcome = await log.append(write);
        this.writeFailedAt = null;
        this.failures.delete(game);
        return outcome;
      } catch (error) {
        this.writeFailedAt = this.clock.now();
        this.failures.set(game, { from: this.failures.get(game)?.from ?? this.writeFailedAt, to: this.writeFailedAt });
        throw error;
      }
    };
    return { append, settingsOf: (id) => log.settingsOf(id), entriesAfter: (id, seq) => log.entriesAfter(id, seq) };
  }

  private get isServing(): boolean {
    return this.servingAt !== null && this.clock.uptime() - this.servingAt < SILENCE_MS;
  }

  /** Says whether another process is serving. If its time differs from this one's, this one takes it. */
  private async joinOthers(before: Heartbeat): Promise<boolean> {
    const { uptimeTable, bus } = this.store;
    if (!bus) return false;
    bus.send('heartbeat', null);
    for (let waited = 0; waited < LISTENING.milliseconds; waited += LISTENING.every) {
      await setTimeout(LISTENING.every);
      const latest = await uptimeTable.latest();
      if (!latest || isSame(latest, before)) continue;
      const milliseconds = latest.until - this.clock.now();
      if (Math.abs(milliseconds) > STEP_MS) {
        this.logger.warn({ milliseconds }, 'the other processes have another time, and this one goes by theirs');
        this.clock.set(latest.until);
      }
      return true;
    }
    return false;
  }

  private beat(): Promise<void> {
    this.beating ??= (this.isServing ? this.goOn() : this.recover())
      .catch((error: unknown) => {
        this.servingAt = null;
        throw error;
      })
      .finally(() => (this.beating = undefined));
    return this.beating;
  }

  private async goOn(): Promise<void> {
    const sentAt = this.clock.uptime();
    await this.extend();
    if (this.servingAt !== null) this.servingAt = sentAt;
    // A machine that has slept is behind, and its dates would stay wrong. Several processes must keep to one time instead.
    if (this.store.bus || !this.isServing || this.clock.behindBy < STEP_MS) return;
    const from = this.clock.now();
    this.servingAt = null;
    this.clock.set(from + this.clock.behindBy);
    await this.record(this.last, { from, to: this.clock.now(), grace: 0 });
    await this.extend();
    this.servingAt = this.clock.uptime();
  }

  /** After this process was held up or could not write its heartbeat, which is an outage unless another went on serving. */
  private async recover(): Promise<void> {
    const latest = await this.store.uptimeTable.latest();
    const [from, to, uptime] = [latest?.until ?? 0, this.clock.now(), this.clock.uptime()];
    if (!latest || isSame(latest, this.last) || to - from > SILENCE_MS)
      await this.record(latest, { from, to, grace: Math.max(0, Math.min(GRACE_MS, to - from)) });
    await this.extend(to);
    this.failures.clear();
    this.servingAt = uptime;
  }

  private record(latest: Heartbeat | undefined, outage: Outage): Promise<void> {
    return this.store.uptimeTable.begin((latest?.number ?? 0) + 1, outage, outage.to - KEPT_MS);
  }

  private async extend(until = this.clock.now()): Promise<void> {
    const heartbeat = await this.store.uptimeTable.extend(until);
    if (!heartbeat) throw new Error('The record of uptime is gone');
    const isNews = heartbeat.number !== this.last?.number;
    if (isNews) this.all = await this.store.uptimeTable.outages();
    this.last = heartbeat;
    if (isNews) this.emit('over');
  }
}

function isSame(one: Heartbeat, other: Heartbeat | undefined): boolean {
  return one.number === other?.number && one.beats === other.beats;
}
