import { createHmac } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { ADDRESS_DAYS, FOR_EVER } from '@/lib/protocol/site';
import { type Refusal, refuse } from '@/lib/refusal';
import { DAY_MS } from '@/lib/room/limits';
import type { Jobs } from '../runtime/jobs';
import type { PlayerTable } from '../store/player-table';

const HOUR_MS = 3_600_000;
const REMEMBERED_PLAYERS = 10_000;

/** Enforces bans and mutes. Each is read from the database when it matters, and so holds at once in every process. */
export class Sanctions {
  /** By player, the address that was lately noted for them. */
  private readonly noted: LRUCache<string, string>;

  constructor(
    private readonly table: PlayerTable,
    private readonly jobs: Jobs,
    /** For the hashes of addresses. Without one, no address is noted or refused. */
    private readonly key: string | undefined,
  ) {
    this.noted = new LRUCache({ max: REMEMBERED_PLAYERS, ttl: HOUR_MS, ttlResolution: 0, perf: { now: jobs.now } });
    // An hour early, so that none is kept for longer than is said.
    const forget = (): Promise<void> => table.forgetAddresses(jobs.now() - ADDRESS_DAYS * DAY_MS + HOUR_MS, jobs.now());
    void jobs.run(forget);
    jobs.every(HOUR_MS, forget);
  }

  async refusalOfPlay(playerId: string): Promise<Refusal | null> {
    return this.refusal('banned', Number((await this.table.find(playerId))?.bannedUntil ?? 0));
  }

  /** For someone who is banned, too. */
  async refusalOfWords(playerId: string): Promise<Refusal | null> {
    const { bannedUntil, mutedUntil } = (await this.table.find(playerId)) ?? {};
    return this.refusal('banned', Number(bannedUntil ?? 0)) ?? this.refusal('muted', Number(mutedUntil ?? 0));
  }

  /** For a new player, and for someone who is among strangers without one. */
  async refusalOfAddress(address: string): Promise<Refusal | null> {
    const hash = this.hashOf(address);
    return hash ? this.refusal('address_banned', await this.table.addressBannedUntil(hash)) : null;
  }

  async noteAddress(playerId: string, address: string): Promise<void> {
    const addressHash = this.hashOf(address);
    if (!addressHash || this.noted.get(playerId) === addressHash) return;
    await this.table.change(playerId, { addressHash, addressAt: new Date(this.jobs.now()) });
    this.noted.set(playerId, addressHash);
  }

  private hashOf(address: string): string | undefined {
    return this.key && address ? createHmac('sha256', this.key).update(address).digest('hex') : undefined;
  }

  /** `hours` is 0 for one that never lapses. */
  private refusal(code: 'banned' | 'muted' | 'address_banned', until: number): Refusal | null {
    const left = until - this.jobs.now();
    return left > 0 ? refuse(code, { hours: until >= FOR_EVER ? 0 : Math.ceil(left / HOUR_MS) }) : null;
  }
}
