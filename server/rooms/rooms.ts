import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { accept, refuse, type Result } from '@/lib/refusal';
import { decide, type Command } from '@/lib/room/decide';
import type { RoomEvent, Settings } from '@/lib/room/events';
import { advance, emptyRoom, parseEvents, parseSettings, type Room } from '@/lib/room/room';
import type { Seat } from '@/lib/seat';
import type { Entry } from '../store/records';
import type { Store } from '../store/store';
import { Queues } from './queues';
import { consequencesOf, summaryOf } from './summary';
import { isGameId } from './tokens';

const CACHED_ROOMS = 10_000;

export type Log = Pick<Store, 'append' | 'settingsOf' | 'entriesAfter'>;

export interface Watcher {
  /** One more entry of the room's log is known to be stored. */
  changed?(before: Room, after: Room): void;
  /** The room has come into memory. */
  loaded?(room: Room): void;
}

/** Committed state only. It may be behind the log, which the log's key or a catch-up then shows. */
interface Cached {
  room: Room;
  /** The first answer to each command that came with an id. */
  readonly answers: Map<string, string>;
}

function answerKey(seat: string, commandId: string): string {
  return `${seat}:${commandId}`;
}

/** The one path that every command takes: decide, commit, and only then answer and tell the watchers. */
export class Rooms {
  private readonly cache = new LRUCache<string, Cached>({ max: CACHED_ROOMS });
  private readonly queues = new Queues();
  private readonly watchers: Watcher[] = [];

  constructor(
    private readonly log: Log,
    private readonly logger: Logger,
  ) {}

  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  /** Opens a room with the owner's first commands as one entry. A repeat changes nothing. */
  async open(id: string, settings: Settings, commands: readonly Command[]): Promise<Result<null>> {
    const empty = emptyRoom(id, settings);
    const events: RoomEvent[] = [];
    for (const command of commands) {
      const decision = decide(advance(empty, events), 'owner', command);
      if (!decision.ok) return decision;
      events.push(...decision.value.events);
    }
    const room = advance(empty, events);
    const entry: Entry = { seq: room.seq, seat: 'owner', commandId: null, answer: 'ok', events };
    return this.queues.run(id, async () => {
      const outcome = await this.log.append({ gameId: id, settings, summary: summaryOf(room), entry, tallies: [] });
      if (outcome === 'conflict') {
        const [first] = await this.log.entriesAfter(id, 0);
        const isRepeat = isDeepStrictEqual([await this.log.settingsOf(id), first?.events], [settings, events]);
        return isRepeat ? accept(null) : refuse('session_in_use');
      }
      const cached: Cached = { room: empty, answers: new Map() };
      this.cache.set(id, cached);
      this.publish(cached, entry, room);
      return accept(null);
    });
  }

  /** The room as the log has it now. */
  read(id: string): Promise<Room | undefined> {
    return this.queues.run(id, async () => {
      const cached = this.cache.get(id);
      if (cached) await this.catchUp(cached);
      return (cached ?? (await this.load(id)))?.room;
    });
  }

  submit(id: string, seat: Seat, command: Command, commandId: string | null = null): Promise<Result<string>> {
    return this.queues.run(id, async () => {
      const cached = this.cache.get(id) ?? (await this.load(id));
      if (!cached) return refuse('no_such_game');
      for (;;) {
        const firstAnswer = commandId === null ? undefined : cached.answers.get(answerKey(seat, commandId));
        if (firstAnswer !== undefined) return accept(firstAnswer);

        const decision = decide(cached.room, seat, command);
        if (!decision.ok || decision.value.events.length === 0) {
          if (await this.catchUp(cached)) continue;
          return decision.ok ? accept(decision.value.answer) : decision;
        }

        const { events, answer } = decision.value;
        const room = advance(cached.room, events);
        const entry: Entry = { seq: room.seq, seat, commandId, answer, events };
        if ((await this.log.append({ gameId: id, entry, ...consequencesOf(cached.room, room) })) === 'stored') {
          this.publish(cached, entry, room);
          return accept(answer);
        }
        if (!(await this.catchUp(cached))) throw new Error('The log refused an entry, yet holds none in its place');
      }
    });
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  private async load(id: string): Promise<Cached | undefined> {
    const settings = isGameId(id) ? await this.log.settingsOf(id) : undefined;
    if (settings === undefined) return undefined;
    const cached: Cached = { room: emptyRoom(id, parseSettings(settings)), answers: new Map() };
    for (const entry of await this.log.entriesAfter(id, 0)) this.remember(cached, entry, this.replay(cached, entry));
    this.cache.set(id, cached);
    this.tell((watcher) => watcher.loaded?.(cached.room));
    return cached;
  }

  /** Says whether the log held anything new. */
  private async catchUp(cached: Cached): Promise<boolean> {
    const entries = await this.log.entriesAfter(cached.room.id, cached.room.seq);
    for (const entry of entries) this.publish(cached, entry, this.replay(cached, entry));
    return entries.length > 0;
  }

  private replay({ room }: Cached, entry: Entry): Room {
    return advance(room, parseEvents(room, entry.events));
  }

  private remember(cached: Cached, { seat, commandId, answer }: Entry, room: Room): void {
    cached.room = room;
    if (commandId !== null) cached.answers.set(answerKey(seat, commandId), answer);
  }

  private publish(cached: Cached, entry: Entry, room: Room): void {
    const before = cached.room;
    this.remember(cached, entry, room);
    this.tell((watcher) => watcher.changed?.(before, room));
  }

  /** A watcher's fault must not turn a stored command into a refused one. */
  private tell(news: (watcher: Watcher) => void): void {
    for (const watcher of this.watchers) {
      try {
        news(watcher);
      } catch (error) {
        this.logger.error({ err: error }, 'a watcher of rooms failed');
      }
    }
  }
}
