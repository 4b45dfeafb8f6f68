import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import { accept, refuse, type Result } from '@/lib/refusal';
import { resume } from '@/lib/room/deadlines';
import { decide, decideOpening, decideSystem, type MemberCommand, type SystemCommand } from '@/lib/room/decide';
import type { Redaction } from '@/lib/room/erasure';
import { type Actor, type LogEntry, type RoomSettings, SYSTEM } from '@/lib/room/events';
import { advance } from '@/lib/room/fold';
import { notificationsOf } from '@/lib/room/notifications';
import { rematchOf } from '@/lib/room/offers';
import { changedStandings } from '@/lib/room/results';
import { emptyRoom, type Room, type RoomDecision, stageOf } from '@/lib/room/room';
import { readEvents, readSettings } from '@/lib/room/stored';
import type { Seat } from '@/lib/seat';
import { messageOf } from '../runtime/errors';
import { KeyedQueue } from '../runtime/queues';
import { isGameId, secureRandom } from '../runtime/secrets';
import type { EntryRow, NewGameRow } from '../store/rows';
import type { Log } from '../store/store';
import { CachedRoom, RoomCache } from './cache';
import { erasureOf, isErasure, type StoredGame } from './erasing';
import type { Outages } from './outages';
import { projectionsOf, summaryOf } from './projections';

export interface RoomListener {
  /** One more entry of the room's log is known to be stored. `isOwn`: this process stored it. */
  changed?(before: Room, after: Room, isOwn: boolean): void;
  /** The room has come into memory. */
  loaded?(room: Room): void;
  /** Someone's words have gone from the room, which has the same seq as before. */
  rewritten?(room: Room): void;
  /** This process has taken words out of a game with that entry. It may not have the game in memory. */
  redacted?(game: string, seq: number): void;
  /** The game has been deleted, or is no longer what this process took it for. */
  removed?(game: string, isOwn: boolean): void;
}

/** Whose the token is gets settled along with the command, as a seat can change hands. */
export interface TokenHolder {
  readonly tokenHash: string;
}

/** Who turns out to have sent a command, and what to do about it. */
type Decider = (room: Room) => { by: Actor; decide: (now: number) => RoomDecision } | null;

export interface Opening {
  readonly id: string;
  readonly settings: RoomSettings;
  readonly logEntry: LogEntry;
}

interface NewRoom {
  readonly empty: Room;
  readonly room: Room;
  readonly newGame: NewGameRow;
}

function newRoom(id: string, settings: RoomSettings, logEntry: LogEntry, matchKey?: string): NewRoom {
  const empty = emptyRoom(id, settings);
  const room = advance(empty, logEntry);
  const entry: EntryRow = { ...logEntry, seq: room.seq, commandId: null, answer: 'ok' };
  const projections = {
    summary: summaryOf(room, logEntry.at),
    standings: changedStandings(empty, room),
    notifications: notificationsOf(empty, room, logEntry),
  };
  return { empty, room, newGame: { gameId: id, settings, entry, matchKey, ...projections } };
}

/** The one path that every command takes: decide, commit, and only then answer and tell the listeners. */
export class Rooms {
  readonly cache: RoomCache;
  private readonly queues = new KeyedQueue();
  private readonly listeners: RoomListener[] = [];

  constructor(
    private readonly log: Log,
    private readonly outages: Pick<Outages, 'of' | 'unsettled'>,
    private readonly logger: Logger,
    private readonly now: () => number,
    /** Gives a room with its words as they may be shown. Every room that leaves here has been through it. */
    private readonly shown: (room: Room) => Room = (room) => room,
  ) {
    this.cache = new RoomCache(now);
  }

  addListener(listener: RoomListener): void {
    this.listeners.push(listener);
  }

  /** Opens a room with the owner's first commands as one entry. A repeat changes nothing. */
  async open(
    id: string,
    settings: RoomSettings,
    commands: readonly MemberCommand[],
    matchKey?: string,
  ): Promise<Result<null>> {
    const byOwner = commands.map((command) => ['owner', command] as const);
    const opening = decideOpening(emptyRoom(id, settings), byOwner, this.now(), secureRandom);
    return opening.ok ? this.openWith(id, settings, opening.value, matchKey) : opening;
  }

  /** The same, for a first entry that has been decided already. */
  openWith(id: string, settings: RoomSettings, logEntry: LogEntry, matchKey?: string): Promise<Result<null>> {
    const opened = newRoom(id, settings, logEntry, matchKey);
    return this.serially(id, async () => {
      if ((await this.log.append({ newGame: opened.newGame })) === 'stored') {
        this.cacheNew(opened);
        return accept(null);
      }
      const [first] = await this.log.entriesAfter(id, 0);
      const stored = first && (await this.log.settingsOf(id));
      if (!stored) return refuse('seat_taken');
      const isRepeat =
        isDeepStrictEqual(readSettings(stored), settings) &&
        isDeepStrictEqual(readEvents(first.events, settings), logEntry.events);
      return isRepeat ? accept(null) : refuse('session_in_use');
    });
  }

  /** Opens rooms in a commit that holds something else as well. `commit` says whether it took effect. */
  async openTogether(
    openings: readonly Opening[],
    commit: (games: NewGameRow[]) => Promise<boolean>,
  ): Promise<boolean> {
    const opened = openings.map(({ id, settings, logEntry }) => newRoom(id, settings, logEntry));
    if (!(await commit(opened.map(({ newGame }) => newGame)))) return false;
    for (const one of opened) if (!this.cache.peek(one.room.id)) this.cacheNew(one);
    return true;
  }

  /** The room as the log has it now. */
  read(id: string): Promise<Room | undefined> {
    return this.serially(id, async () => {
      const known = this.cache.get(id);
      if (known) await this.catchUp(known);
      const cached = known ?? (await this.load(id));
      try {
        for (let work; cached && (work = this.giveBackOutages(cached));) await work;
      } catch {
        // A game can be looked at while writes fail. Its next command tries this again.
      }
      return cached && this.shown(cached.room);
    });
  }

  /** Catches up with another process, if the room is in memory and has not come as far as `seq`. */
  async catchUpTo(id: string, seq: number): Promise<void> {
    await this.serially(id, async () => {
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
    return this.execute(id, commandId, (room) => {
      const by = typeof sender === 'string' ? sender : room.membersByTokenHash.get(sender.tokenHash);
      return by ? { by, decide: (now) => decide(room, by, command, now, secureRandom) } : null;
    });
  }

  submitSystem(id: string, command: SystemCommand): Promise<Result<string>> {
    return this.execute(id, null, (room) => ({ by: SYSTEM, decide: (now) => decideSystem(room, command, now) }));
  }

  /** A game as its rows hold it. */
  async stored(id: string): Promise<StoredGame | undefined> {
    const settings = isGameId(id) ? await this.log.settingsOf(id) : undefined;
    return settings && { id, settings, entries: await this.log.entriesAfter(id, 0) };
  }

  /** Tells a game that will never load from a database that does not answer, for which it rejects. */
  async isDamaged(id: string): Promise<boolean> {
    const game = await this.stored(id);
    try {
      if (game) CachedRoom.load(id, game.settings, game.entries);
      return false;
    } catch {
      return true;
    }
  }

  /** Takes someone's words out of a game. */
  redact(id: string, redaction: Redaction): Promise<void> {
    return this.serially(id, async () => {
      for (let game = await this.stored(id); game; game = await this.stored(id)) {
        const append = erasureOf(game, redaction, this.now());
        if (!append) break;
        if ((await this.log.append({ append })) !== 'stored') continue;
        this.notify((listener) => listener.redacted?.(id, append.entry.seq));
        break;
      }
      const cached = this.cache.peek(id);
      if (cached?.gapAt === null) await this.catchUp(cached);
      else if (cached) this.forget(id, true);
    });
  }

  forget(id: string, isOwn: boolean): void {
    this.cache.delete(id);
    this.notify((listener) => listener.removed?.(id, isOwn));
  }

  idle(): Promise<void> {
    return this.queues.idle();
  }

  /** One job at a time for each game. Whatever goes wrong in it names the game. */
  private serially<T>(id: string, job: () => Promise<T>): Promise<T> {
    return this.queues.run(id, job).catch((cause: unknown) => {
      throw new Error(`Game ${id}: ${messageOf(cause)}`, { cause: (cause as Error).cause ?? cause });
    });
  }

  private execute(id: string, commandId: string | null, decider: Decider): Promise<Result<string>> {
    return this.serially(id, async () => {
      const cached = this.cache.get(id) ?? (await this.load(id));
      if (!cached) return refuse('no_such_game');
      for (;;) {
        const sent = decider(cached.room);
        const firstAnswer = sent ? cached.answerTo(sent.by, commandId) : undefined;
        if (firstAnswer !== undefined) return accept(firstAnswer);

        const givingBack = this.giveBackOutages(cached);
        if (givingBack) {
          await givingBack;
          continue;
        }

        const at = this.now();
        const decision = sent?.decide(at) ?? refuse('no_such_session');
        if (!sent || !decision.ok || decision.value.events.length === 0) {
          if (await this.catchUp(cached)) continue;
          return decision.ok ? accept(decision.value.answer) : decision;
        }

        if (cached.gapAt !== null) return refuse('game_damaged');
        const { events, answer } = decision.value;
        if (await this.commit(cached, { by: sent.by, at, events }, commandId, answer)) return accept(answer);
      }
    });
  }

  /** The next step towards the room's time being right. Undefined if it is. */
  private giveBackOutages(cached: CachedRoom): Promise<unknown> | undefined {
    if (stageOf(cached.room) === 'finished') return undefined;
    const unsettled = this.outages.unsettled();
    if (unsettled) return unsettled;
    const at = this.now();
    const event = resume(cached.room, this.outages.of(cached.room.id), at);
    return event && this.commit(cached, { by: SYSTEM, at, events: [event] }, null, 'ok');
  }

  /** False if another entry got there first, which the room then has. A rematch is stored with the entry that agrees on it. */
  private async commit(
    cached: CachedRoom,
    logEntry: LogEntry,
    commandId: string | null,
    answer: string,
  ): Promise<boolean> {
    const before = cached.room;
    const room = advance(before, logEntry);
    const entry: EntryRow = {
      by: logEntry.by,
      at: logEntry.at,
      events: logEntry.events,
      seq: room.seq,
      commandId,
      answer,
    };
    let rematch: NewRoom | undefined;
    if (room.rematchId && !before.rematchId) {
      const { settings, events } = rematchOf(room);
      rematch = newRoom(room.rematchId, settings, { by: SYSTEM, at: logEntry.at, events });
    }
    const append = { gameId: room.id, entry, ...projectionsOf(before, room, logEntry) };
    if ((await this.log.append({ append, newGame: rematch?.newGame })) === 'conflict') {
      if (await this.catchUp(cached)) return false;
      // As when a database goes back to an older copy. Its players connect again, and get the game as it is stored.
      this.forget(room.id, false);
      throw new Error(`Its log ends before entry ${before.seq}, which was in memory`);
    }
    if (rematch) this.cacheNew(rematch);
    cached.remember(entry, room);
    this.publish(cached, before, true);
    return true;
  }

  private cacheNew({ empty, room }: NewRoom): void {
    const cached = new CachedRoom(room);
    this.cache.set(cached);
    this.publish(cached, empty, true);
  }

  private async load(id: string): Promise<CachedRoom | undefined> {
    const game = await this.stored(id);
    if (!game) return undefined;
    const cached = CachedRoom.load(id, game.settings, game.entries);
    this.reportGap(cached);
    this.cache.set(cached);
    this.notify((listener) => listener.loaded?.(this.shown(cached.room)));
    return cached;
  }

  /** Says whether the log held anything new. */
  private async catchUp(cached: CachedRoom): Promise<boolean> {
    if (cached.gapAt !== null) return false;
    const entries = await this.log.entriesAfter(cached.room.id, cached.room.seq);
    const rewritten = entries.some(isErasure) ? await this.stored(cached.room.id) : undefined;
    if (rewritten) {
      cached.reread(rewritten.settings, rewritten.entries);
      this.notify((listener) => listener.rewritten?.(this.shown(cached.room)));
    }
    cached.replay(entries, (before) => this.publish(cached, before, false));
    this.reportGap(cached);
    return entries.length > 0;
  }

  private reportGap(cached: CachedRoom): void {
    if (cached.gapAt !== null)
      this.logger.error({ game: cached.room.id, missing: cached.gapAt }, 'a log has a gap, and its game ends there');
  }

  private publish(cached: CachedRoom, before: Room, isOwn: boolean): void {
    const { room } = cached;
    if (stageOf(room) === 'finished') this.cache.set(cached);
    const [was, is] = [this.shown(before), this.shown(room)];
    this.notify((listener) => listener.changed?.(was, is, isOwn));
  }

  /** A listener's fault must not turn a stored command into a refused one. */
  private notify(news: (listener: RoomListener) => void): void {
    for (const listener of this.listeners) {
      try {
        news(listener);
      } catch (error) {
        this.logger.error({ err: error }, 'a listener to rooms failed');
      }
    }
  }
}
