import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { chunk } from '@/lib/arrays';
import type { Jobs } from '../runtime/jobs';
import { countIn } from '../runtime/queues';
import { hashToken, newPublicId, newToken } from '../runtime/secrets';
import type { Bus } from '../store/bus';
import type { CredentialTable, NewDevice, SignedInDevice } from '../store/credential-table';

/** Adding one more signs out the one that was seen longest ago, so that nobody is ever locked out by this. */
const MAX_DEVICES = 50;
const CACHED_DEVICES = 10_000;
/** Word of a sign-out in another process can be lost, and then takes effect after this long. */
const SHARED_CACHE_MS = 4_000;
const SOLE_CACHE_MS = 10 * 60_000;
const SEEN_EVERY_MS = 60 * 60_000;
const IDS_PER_QUERY = 500;

/** A device with the token that it has shown. */
export interface AuthenticatedDevice extends SignedInDevice {
  readonly token: string;
}

export function newDevice(playerId: string, label: string, now: number): { token: string; device: NewDevice } {
  const [token, at] = [newToken(), new Date(now)];
  return {
    token,
    device: { id: newPublicId(), playerId, tokenHash: hashToken(token), label, createdAt: at, seenAt: at },
  };
}

/** Knows which browsers and scripts act for which player. `signedOut` comes for those that are being watched. */
export class Devices extends EventEmitter<{ signedOut: [deviceId: string] }> {
  private readonly byTokenHash: LRUCache<string, SignedInDevice>;
  private readonly signedIn: LRUCache<string, true>;
  /** Counts changes, so that a read which began before one is not cached after it. */
  private changes = 0;
  /** By device, how many connections here depend on it. */
  private readonly watched = new Map<string, number>();

  constructor(
    private readonly table: CredentialTable,
    private readonly jobs: Jobs,
    private readonly bus: Bus | null,
  ) {
    super();
    const options = {
      max: CACHED_DEVICES,
      ttl: bus ? SHARED_CACHE_MS : SOLE_CACHE_MS,
      ttlResolution: 0,
      perf: { now: jobs.now },
    };
    this.byTokenHash = new LRUCache(options);
    this.signedIn = new LRUCache(options);
    bus?.listen('devices', (haveLeft: boolean) => void jobs.run(() => this.refresh(haveLeft)));
    if (bus) jobs.every(SHARED_CACHE_MS, () => this.checkWatched());
  }

  async withToken(token: string): Promise<AuthenticatedDevice | undefined> {
    const [tokenHash, changes] = [hashToken(token), this.changes];
    const cached = this.byTokenHash.get(tokenHash);
    const device = cached ?? (await this.table.deviceWith(tokenHash));
    if (device && !cached && changes === this.changes) {
      this.byTokenHash.set(tokenHash, device);
      this.signedIn.set(device.deviceId, true);
    }
    return device && { ...device, token };
  }

  async isSignedIn(deviceId: string): Promise<boolean> {
    if (this.signedIn.has(deviceId)) return true;
    const changes = this.changes;
    const isSignedIn = (await this.table.signedIn([deviceId])).has(deviceId);
    if (isSignedIn && changes === this.changes) this.signedIn.set(deviceId, true);
    return isSignedIn;
  }

  /** Notes that it was in use, unless that was noted lately. Says whether it did. */
  async markSeen({ deviceId, seenAt, token }: AuthenticatedDevice): Promise<boolean> {
    if (this.jobs.now() - seenAt.getTime() < SEEN_EVERY_MS) return false;
    await this.table.markSeen(deviceId, this.jobs.now());
    this.byTokenHash.delete(hashToken(token));
    return true;
  }

  /** Gives its token. */
  async add(playerId: string, label: string): Promise<string> {
    const surplus = (await this.table.devicesOf(playerId)).slice(MAX_DEVICES - 1).map(({ id }) => id);
    if (surplus.length > 0) await this.signOut(playerId, surplus);
    const { token, device } = newDevice(playerId, label, this.jobs.now());
    await this.table.addDevice(device);
    return token;
  }

  async signOut(playerId: string, deviceIds: readonly string[]): Promise<void> {
    await this.table.removeDevices(playerId, deviceIds);
    await this.changed(true);
  }

  /** To be called once a player's name has changed, or devices have gone. */
  changed(haveLeft: boolean): Promise<void> {
    this.bus?.send('devices', haveLeft);
    return this.refresh(haveLeft);
  }

  /** Until the function that it gives is called. */
  watch(deviceId: string): () => void {
    return countIn(this.watched, deviceId);
  }

  private async refresh(haveLeft: boolean): Promise<void> {
    this.changes++;
    this.byTokenHash.clear();
    if (!haveLeft) return;
    this.signedIn.clear();
    await this.checkWatched();
  }

  private async checkWatched(): Promise<void> {
    for (const ids of chunk([...this.watched.keys()], IDS_PER_QUERY)) {
      const signedIn = await this.table.signedIn(ids);
      for (const id of ids) if (!signedIn.has(id)) this.emit('signedOut', id);
    }
  }
}
