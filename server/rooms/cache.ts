import { LRUCache } from 'lru-cache';
import { type Actor, actorSchema, SYSTEM } from '@/lib/room/events';
import { advance } from '@/lib/room/fold';
import { closed, emptyRoom, type Room, stageOf } from '@/lib/room/room';
import { readEvents, readSettings, type StoredJson } from '@/lib/room/stored';
import type { EntryRow, StoredEntry } from '../store/rows';

/** A room in memory. It holds committed state only, and may be behind the log. */
export class CachedRoom {
  /** The first seq that is missing, in a log that goes on after it. Nothing more is read from such a log, or added to it. */
  gapAt: number | null = null;
  /** By sender and id, the first answer to each command that came with one. */
  private readonly answers = new Map<string, Map<string, string>>();

  constructor(public room: Room) {}

  /** From a game's whole log. */
  static load(id: string, settings: StoredJson, entries: readonly StoredEntry[]): CachedRoom {
    const cached = new CachedRoom(emptyRoom(id, readSettings(settings)));
    // A game is stored together with its first entry.
    if (entries.length === 0) cached.endAtGap(0);
    else cached.replay(entries);
    return cached;
  }

  /** Folds the same entries again, from a log whose words have changed. */
  reread(settings: StoredJson, entries: readonly StoredEntry[]): void {
    this.room = CachedRoom.load(this.room.id, settings, entries.slice(0, this.room.seq)).room;
  }

  answerTo(by: Actor, commandId: string | null): string | undefined {
    return commandId === null ? undefined : this.answers.get(by)?.get(commandId);
  }

  /** Applies stored entries in turn, and calls `onChange` after each. At a gap it stops, and the game is abandoned. */
  replay(entries: readonly StoredEntry[], onChange?: (before: Room) => void): void {
    for (const stored of entries) {
      const before = this.room;
      if (stored.seq !== before.seq + 1) {
        this.endAtGap(stored.at);
        return this.room === before ? undefined : onChange?.(before);
      }
      try {
        const by = actorSchema.parse(stored.by);
        const commandId = stored.commandIdJson && String(JSON.parse(stored.commandIdJson));
        const room = advance(before, { by, at: stored.at, events: readEvents(stored.events, before) });
        this.remember({ by, commandId, answer: stored.answer }, room);
      } catch (cause) {
        throw new Error(`Entry ${stored.seq} of its log does not replay`, { cause });
      }
      onChange?.(before);
    }
  }

  remember({ by, commandId, answer }: Pick<EntryRow, 'by' | 'commandId' | 'answer'>, room: Room): void {
    if (commandId !== null)
      this.answers.set(by, (this.answers.get(by) ?? new Map<string, string>()).set(commandId, answer));
    // A seat that was reopened starts afresh.
    if (this.room.seats.player && !room.seats.player) this.answers.delete('player');
    this.room = room;
  }

  private endAtGap(at: number): void {
    this.gapAt = this.room.seq + 1;
    if (stageOf(this.room) !== 'finished')
      this.room = advance(this.room, { by: SYSTEM, at, events: [closed('abandoned')] });
  }
}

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
