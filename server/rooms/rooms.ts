import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { accept, refuse, type Result } from '@/lib/refusal';
import type { RoomDecision } from '@/lib/room/commands/decision';
import { decide, decideForHouse, type HouseCommand, type MemberCommand } from '@/lib/room/decide';
import type { Deed, RoomEvent, Settings } from '@/lib/room/events';
import { advance } from '@/lib/room/fold';
import type { Actor } from '@/lib/room/member';
import { emptyRoom, type Room, stageOf } from '@/lib/room/room';
import { sequelOf } from '@/lib/room/sequel';
import type { Seat } from '@/lib/seat';
import { Queues } from '../queues';
import { secureRandom } from '../secure-random';
import { messageOf } from '../startup-error';
import { readJson } from '../store/json';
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
  /** The game has been deleted, or is no longer what this process took it for. */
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
    return this.inTurn(id, async () => {
      if ((await this.log.append({ opening: opened.opening })) === 'stored') {
        this.admit(opened);
        return accept(null);
      }
      const [first] = await this.log.entriesAfter(id, 0);
      const stored = first && (await this.log.settingsOf(id));
      if (!stored) return refuse('seat_taken');
      const isRepeat = isDeepStrictEqual([readJson(stored), readJson(first.events)], [settings, deed.events]);
      return isRepeat ? accept(null) : refuse('session_in_use');
    });
  }

  /** The room as the log has it now. */
  read(id: string): Promise<Room | undefined> {
    return this.inTurn(id, async () => {
      const cached = this.cache.get(id);
      if (cached) await this.catchUp(cached);
      return (cached ?? (await this.load(id)))?.room;
    });
  }

  /** Catches up with another process, if the room is in memory and has not come as far as `seq`. */
  async follow(id: string, seq: number): Promise<void> {
    await this.inTurn(id, async () => {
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

  /** One job at a time for each game. Whatever goes wrong in it names the game. */
  private inTurn<T>(id: string, job: () => Promise<T>): Promise<T> {
    return this.queues.run(id, job).catch((cause: unknown) => {
      throw new Error(`Game ${id}: ${messageOf(cause)}`, { cause: (cause as Error).cause ?? cause });
    });
  }

  private carryOut(id: string, commandId: string | null, judge: Judge): Promise<Result<string>> {
    return this.inTurn(id, async () => {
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

        if (cached.gapAt !== null) return refuse('game_damaged');
        const { events, answer } = decision.value;
        if (await this.commit(cached, { by: sent.by, at, events }, commandId, answer)) return accept(answer);
        if (await this.catchUp(cached)) continue;
        // As when a database goes back to an older copy. Its players connect again, and get the game as it is stored.
        this.forget(id, false);
        throw new Error(`Its log ends before entry ${cached.room.seq}, which was in memory`);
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
    cached.remember(entry, room);
    this.publish(cached, before, true);
    return true;
  }

  private admit({ empty, room }: NewRoom): void {
    const cached = new Cached(room);
    this.cache.set(cached);
    this.publish(cached, empty, true);
  }

  private async load(id: string): Promise<Cached | undefined> {
    const settings = isGameId(id) ? await this.log.settingsOf(id) : undefined;
    if (settings === undefined) return undefined;
    const cached = Cached.load(id, settings, await this.log.entriesAfter(id, 0));
    this.reportGap(cached);
    this.cache.set(cached);
    this.tell((watcher) => watcher.loaded?.(cached.room));
    return cached;
  }

  /** Says whether the log held anything new. */
  private async catchUp(cached: Cached): Promise<boolean> {
    if (cached.gapAt !== null) return false;
    const entries = await this.log.entriesAfter(cached.room.id, cached.room.seq);
    cached.replay(entries, (before) => this.publish(cached, before, false));
    this.reportGap(cached);
    return entries.length > 0;
  }

  private reportGap(cached: Cached): void {
    if (cached.gapAt !== null)
      this.logger.error({ game: cached.room.id, missing: cached.gapAt }, 'a log has a gap, and its game ends there');
  }

  private publish(cached: Cached, before: Room, isOwn: boolean): void {
    const { room } = cached;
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
