import { LRUCache } from 'lru-cache';
import { stageOf } from '@/lib/room/room';
import { CachedRoom } from './cached';

const LIVE_ROOMS = 10_000;
/** Few are asked for again, and they must not crowd out those in play. */
const FINISHED_ROOMS = 500;
export const IDLE_IN_MEMORY_MS = 30 * 60_000;

/** The rooms in memory: all that someone here is connected to, and a bounded number of others. */
export class RoomCache {
  private readonly live: LRUCache<string, CachedRoom>;
  private readonly finished: LRUCache<string, CachedRoom>;
  private readonly held = new Map<string, { cached: CachedRoom | undefined; holders: number }>();

  constructor(now: () => number) {
    const ageing = { ttl: IDLE_IN_MEMORY_MS, ttlResolution: 0, updateAgeOnGet: true, perf: { now } };
    this.live = new LRUCache({ max: LIVE_ROOMS, ...ageing });
    this.finished = new LRUCache({ max: FINISHED_ROOMS, ...ageing });
  }

  get size(): number {
    return this.live.size + this.finished.size + this.held.size;
  }

  get(id: string): CachedRoom | undefined {
    return this.held.get(id)?.cached ?? this.live.get(id) ?? this.finished.get(id);
  }

  /** Without making it any younger. */
  peek(id: string): CachedRoom | undefined {
    return this.held.get(id)?.cached ?? this.live.peek(id) ?? this.finished.peek(id);
  }

  /** Also for a room that has just finished. */
  set(cached: CachedRoom): void {
    const { id } = cached.room;
    const held = this.held.get(id);
    this.delete(id);
    if (held) held.cached = cached;
    else (stageOf(cached.room) === 'finished' ? this.finished : this.live).set(id, cached);
  }

  /** Keeps a room until the function that it gives is called. */
  hold(id: string): () => void {
    const cached = this.get(id);
    const held = this.held.get(id) ?? { cached, holders: 0 };
    held.holders++;
    this.held.set(id, held);
    if (cached) this.set(cached);
    return () => {
      if (--held.holders === 0 && this.held.delete(id) && held.cached) this.set(held.cached);
    };
  }

  heldIds(): string[] {
    return [...this.held.keys()];
  }

  delete(id: string): void {
    const held = this.held.get(id);
    if (held) held.cached = undefined;
    this.live.delete(id);
    this.finished.delete(id);
  }

  forgetIdle(): void {
    this.live.purgeStale();
    this.finished.purgeStale();
  }
}
