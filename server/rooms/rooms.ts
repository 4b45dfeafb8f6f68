import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { RoomDecision } from '@/lib/room/commands/decision';
import { decide, decideForHouse, type HouseCommand, type MemberCommand } from '@/lib/room/decide';
import type { Deed, RoomEvent, Settings } from '@/lib/room/events';
import { advance, parseSettings } from '@/lib/room/fold';
import type { Actor } from '@/lib/room/member';
import { emptyRoom, type Room, stageOf } from '@/lib/room/room';
import { sequelOf } from '@/lib/room/sequel';
import type { Seat } from '@/lib/seat';
import { Queues } from '../queues';
import { secureRandom } from '../secure-random';
import type { Entry, Opening } from '../store/records';
import type { Store } from '../store/store';
import { RoomCache } from './cache';
import { Cached } from './cached';
import { consequencesOf, summaryOf } from './summary';
import { isGameId } from './tokens';

export type Log = Pick<Store, 'append' | 'settingsOf' | 'entriesAfter'>;

export interface Watcher {
  /** One more entry of the room's log is known to be stored. `isOwn`: this process stored it. */
  changed?(before: Room, after: Room, isOwn: boolean): void;
  /** The room has come into memory. */
  loaded?(room: Room): void;
  /** The game has been deleted. */
  removed?(game: string, isOwn: boolean): void;
}

/** Whose the token is gets settled along with the command, as a seat can change hands. */
export interface TokenHolder {
  readonly tokenHash: string;
}

/** Who turns out to have sent a command, and what to do about it. */
type Judge = (room: Room) => { by: Actor; decide: (now: number) => RoomDecision } | null;

interface NewRoom {
  readonly empty: Room;
  readonly room: Room;
  readonly opening: Opening;
}

function newRoom(id: string, settings: Settings, deed: Deed, matchKey?: string): NewRoom {
  const empty = emptyRoom(id, settings);
  const room = advance(empty, deed);
  const entry: Entry = { ...deed, seq: room.seq, commandId: null, answer: 'ok' };
  return { empty, room, opening: { gameId: id, settings, summary: summaryOf(room, deed.at), entry, matchKey } };
}

/** The one path that every command takes: decide, commit, and only then answer and tell the watchers. */
export class Rooms {
  readonly cache: RoomCache;
  private readonly queues = new Queues();
  private readonly watchers: Watcher[] = [];

  constructor(
    private readonly log: Log,
    private readonly logger: Logger,
    private readonly now: () => number,
  ) {
    this.cache = new RoomCache(now);
  }

  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  /** Opens a room with the owner's first commands as one entry. A repeat changes nothing. */
  async open(
    id: string,
    settings: Settings,
    commands: readonly MemberCommand[],
    matchKey?: string,
  ): Promise<Result<null>> {
    const deed = { by: 'owner' as const, at: this.now(), events: [] as RoomEvent[] };
    for (const command of commands) {
      const decision = decide(advance(emptyRoom(id, settings), deed), 'owner', command, deed.at, secureRandom);
      if (!decision.ok) return decision;
      deed.events.push(...decision.value.events);
    }
    const opened = newRoom(id, settings, deed, matchKey);
    return this.queues.run(id, async () => {
      if ((await this.log.append({ opening: opened.opening })) === 'stored') {
        this.admit(opened);
        return accept(null);
      }
      const [first] = await this.log.entriesAfter(id, 0);
      if (!first) return refuse('seat_taken');
      const isRepeat = isDeepStrictEqual([await this.log.settingsOf(id), first.events], [settings, deed.events]);
      return isRepeat ? accept(null) : refuse('session_in_use');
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

  /** Catches up with another process, if the room is in memory and has not come as far as `seq`. */
  async follow(id: string, seq: number): Promise<void> {
    await this.queues.run(id, async () => {
      const cached = this.cache.peek(id);
      if (cached && cached.room.seq < seq) await this.catchUp(cached);
    });
  }

  submit(
    id: string,
    sender: Seat | TokenHolder,
    command: MemberCommand,
    commandId: string | null = null,
  ): Promise<Result<string>> {
    return this.carryOut(id, commandId, (room) => {
      const by = typeof sender === 'string' ? sender : room.keys.get(sender.tokenHash);
      return by ? { by, decide: (now) => decide(room, by, command, now, secureRandom) } : null;
    });
  }

  order(id: string, command: HouseCommand): Promise<Result<string>> {
    return this.carryOut(id, null, (room) => ({ by: 'house', decide: (now) => decideForHouse(room, command, now) }));
  }

  forget(id: string, isOwn: boolean): void {
    this.cache.delete(id);
    this.tell((watcher) => watcher.removed?.(id, isOwn));
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  private carryOut(id: string, commandId: string | null, judge: Judge): Promise<Result<string>> {
    return this.queues.run(id, async () => {
      const cached = this.cache.get(id) ?? (await this.load(id));
      if (!cached) return refuse('no_such_game');
      for (;;) {
        const sent = judge(cached.room);
        const firstAnswer = sent ? cached.answerTo(sent.by, commandId) : undefined;
        if (firstAnswer !== undefined) return accept(firstAnswer);

        const at = this.now();
        const decision = sent?.decide(at) ?? refuse('no_such_session');
        if (!sent || !decision.ok || decision.value.events.length === 0) {
          if (await this.catchUp(cached)) continue;
          return decision.ok ? accept(decision.value.answer) : decision;
        }

        const { events, answer } = decision.value;
        if (await this.commit(cached, { by: sent.by, at, events }, commandId, answer)) return accept(answer);
        if (!(await this.catchUp(cached))) throw new Error('The log refused an entry, yet holds none in its place');
      }
    });
  }

  /** False if another entry got there first. A rematch is stored with the entry that agrees on it. */
  private async commit(cached: Cached, deed: Deed, commandId: string | null, answer: string): Promise<boolean> {
    const before = cached.room;
    const room = advance(before, deed);
    const entry: Entry = { by: deed.by, at: deed.at, events: deed.events, seq: room.seq, commandId, answer };
    let sequel: NewRoom | undefined;
    if (room.next && !before.next) {
      const { settings, events } = sequelOf(room);
      sequel = newRoom(room.next, settings, { by: 'house', at: deed.at, events });
    }
    const addition = { gameId: room.id, entry, ...consequencesOf(before, room, deed.at) };
    if ((await this.log.append({ addition, opening: sequel?.opening })) === 'conflict') return false;
    if (sequel) this.admit(sequel);
    this.publish(cached, entry, room, true);
    return true;
  }

  private admit({ empty, room, opening }: NewRoom): void {
    const cached = new Cached(empty);
    this.cache.set(cached);
    this.publish(cached, opening.entry, room, true);
  }

  private async load(id: string): Promise<Cached | undefined> {
    const settings = isGameId(id) ? await this.log.settingsOf(id) : undefined;
    if (settings === undefined) return undefined;
    const cached = new Cached(emptyRoom(id, parseSettings(settings)));
    for (const entry of await this.log.entriesAfter(id, 0)) cached.remember(entry, cached.replay(entry));
    this.cache.set(cached);
    this.tell((watcher) => watcher.loaded?.(cached.room));
    return cached;
  }

  /** Says whether the log held anything new. */
  private async catchUp(cached: Cached): Promise<boolean> {
    const entries = await this.log.entriesAfter(cached.room.id, cached.room.seq);
    for (const entry of entries) this.publish(cached, entry, cached.replay(entry), false);
    return entries.length > 0;
  }

  private publish(cached: Cached, entry: Entry, room: Room, isOwn: boolean): void {
    const before = cached.room;
    cached.remember(entry, room);
    if (stageOf(room) === 'finished') this.cache.set(cached);
    this.tell((watcher) => watcher.changed?.(before, room, isOwn));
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
