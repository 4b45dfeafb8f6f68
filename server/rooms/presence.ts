import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { PresenceState } from '@/lib/protocol/socket';
import type { Member } from '@/lib/room/events';
import type { Sightings } from '@/lib/room/forfeit';
import type { Room } from '@/lib/room/room';
import { bySeat, SEATS } from '@/lib/seat';
import type { Jobs } from '../runtime/jobs';
import type { Outages } from './outages';
import type { RoomListener } from './rooms';

const HTTP_PRESENCE_MS = 10 * 60_000;
const REMEMBERED_MEMBERS = 20_000;
/** A script calls far more often than other processes need to hear of it. */
const RETELL_MS = 5_000;
/** A script that has not called for this long is taken to have stopped polling. */
const POLLING_MS = 20_000;

/** A game and one of its members. */
type Key = string;

/** What one process tells the others. `called` comes with how many milliseconds it still counts for. */
export type PresenceEvent = readonly ['connected' | 'disconnected', Key] | readonly ['called', Key, number];

interface Events extends Record<'joined' | 'left', [game: string, member: Member, isOurs: boolean]> {
  localEvent: [PresenceEvent];
}

function keyOf(game: string, member: Member): Key {
  return `${game} ${member}`;
}

/** Before a game's id, these stand for the member's sockets whose page is in view, and for one that has died while it was. */
const [IN_VIEW, DIED_IN_VIEW] = ['in-view:', 'died-in-view:'];
/** Before a player's id in place of a game's, these stand for their being anywhere on the site. */
const [PERSON, BOT] = ['person:', 'bot:'];
const PREFIXED = /^\S+:/;

/**
 * A member is present while some process has a socket of theirs. For one that has never had a socket, an HTTP call
 * counts for a while. Every process hears of each coming and going; `isOurs` says whether this one should act on it.
 */
export class Presence extends EventEmitter<Events> implements RoomListener {
  private readonly sockets = new Map<Key, number>();
  /** By process. */
  private readonly socketsElsewhere = new Map<string, Set<Key>>();
  private readonly recentCalls = new Map<
    Key,
    { readonly until: number; readonly toldAt: number; readonly cancel: () => void }
  >();
  private readonly socketUsers = new LRUCache<Key, true>({ max: REMEMBERED_MEMBERS });
  private readonly leftAt = new LRUCache<Key, number>({ max: REMEMBERED_MEMBERS });

  constructor(
    private readonly jobs: Jobs,
    private readonly outages: Pick<Outages, 'healthySince'>,
  ) {
    super();
  }

  has(game: string, member: Member): boolean {
    return this.holds(keyOf(game, member));
  }

  /** Stricter than `has`: whether they would find out at once that someone has sat down. */
  isListening(game: string, member: Member): boolean {
    const key = keyOf(game, member);
    return this.hasSocket(key) || this.jobs.now() - this.calledAt(key) < POLLING_MS;
  }

  in({ id, seats, guests, turnStartedAt }: Room): PresenceState {
    const present = bySeat((seat) => seats[seat]?.type === 'computer' || this.has(id, seat));
    // Nobody counts as away for the time that the server was down.
    const awaySince = bySeat((seat) =>
      present[seat] ? null : Math.max(this.outages.healthySince, this.leftAt.get(keyOf(id, seat)) ?? turnStartedAt),
    );
    const watching = [...guests.keys()].filter((guest) => this.has(id, `guest:${guest}`));
    return { present, awaySince, watching, now: this.jobs.now() };
  }

  /** By a page in view, or by an HTTP call. Nobody counts as away for the time that the server was down. */
  sightingsIn(game: string): Sightings {
    return bySeat((seat) => {
      if (this.isLooking(game, seat)) return this.jobs.now();
      const lookedAt = this.leftAt.get(keyOf(IN_VIEW + game, seat)) ?? 0;
      return Math.max(this.outages.healthySince, lookedAt, this.calledAt(keyOf(game, seat)));
    });
  }

  changed(before: Room, after: Room, isOwn: boolean): void {
    if (before.seats.player && !after.seats.player) this.forget(keyOf(after.id, 'player'));
    if (isOwn && before.seq > 0 && after.guests.length > before.guests.length)
      this.called(after.id, `guest:${before.guests.length}`);
    for (const seat of SEATS.filter((one) => after.seats[one] && !before.seats[one])) {
      if (after.seats[seat]?.type === 'computer') this.emit('joined', after.id, seat, isOwn);
      else if (after.series && before.seq === 0 && this.usesSocket(keyOf(after.series.previous, seat))) {
        // Its page is about to follow into the rematch, or else has been closed.
        this.socketUsers.set(keyOf(after.id, seat), true);
        this.leftAt.set(keyOf(after.id, seat), this.jobs.now());
      } else if (isOwn && !after.tournament) this.called(after.id, seat);
    }
  }

  called(game: string, member: Member): void {
    this.countCall(keyOf(game, member), HTTP_PRESENCE_MS, true);
  }

  /** Counts the host of these games, and a bot, as calling for as long as a long poll lasts. */
  async whileWaiting(openGames: readonly string[], poll: Promise<void>, bot?: string): Promise<void> {
    let cancel = (): void => undefined;
    const renew = (): void => {
      for (const game of openGames) this.called(game, 'owner');
      if (bot) this.botCalled(bot);
      cancel = this.jobs.after(RETELL_MS, renew);
    };
    if (openGames.length > 0 || bot) renew();
    await poll.finally(() => cancel());
  }

  /** Gives the function to call when the socket has gone. */
  connected(game: string, member: Member): () => void {
    const key = keyOf(game, member);
    const count = (change: 1 | -1): void =>
      this.change(key, true, () => {
        const sockets = (this.sockets.get(key) ?? 0) + change;
        if (sockets > 0) this.sockets.set(key, sockets);
        else this.sockets.delete(key);
        this.sawSocket(key);
        this.emit('localEvent', [sockets > 0 ? 'connected' : 'disconnected', key]);
      });
    count(1);
    return () => count(-1);
  }

  /** Gives the function to call when the page is no longer in view, with how long ago its player was last there. */
  looking(game: string, member: Member): (milliseconds?: number) => void {
    const key = keyOf(IN_VIEW + game, member);
    const disconnect = this.connected(IN_VIEW + game, member);
    return (milliseconds = 0) => {
      const earlier = this.leftAt.get(key) ?? 0;
      disconnect();
      this.leftAt.set(key, Math.max(earlier, this.jobs.now() - milliseconds));
    };
  }

  /** Gives the function to call when the player's socket has gone. */
  playerConnected(player: string, isBot: boolean): () => void {
    return this.connected((isBot ? BOT : PERSON) + player, 'owner');
  }

  botCalled(player: string): void {
    this.called(BOT + player, 'owner');
  }

  isOnline(player: string): boolean {
    return [PERSON, BOT].some((kind) => this.isListening(kind + player, 'owner'));
  }

  /** The ids of the people, or of the bots, that are online. */
  online(areBots: boolean): string[] {
    const kind = areBots ? BOT : PERSON;
    const keys = [this.sockets.keys(), this.recentCalls.keys(), ...this.socketsElsewhere.values()];
    const found = keys.flatMap((some) => [...some].filter((key) => key.startsWith(kind)));
    return [...new Set(found)]
      .map((key) => key.slice(kind.length, key.indexOf(' ')))
      .filter((player) => this.isOnline(player));
  }

  isLooking(game: string, member: Member): boolean {
    return this.has(IN_VIEW + game, member);
  }

  diedInView(game: string, member: Member): void {
    this.called(DIED_IN_VIEW + game, member);
  }

  /** Whether a page that seemed to be in view lately may have been cut off. */
  hasDiedInView(game: string, member: Member): boolean {
    return this.has(DIED_IN_VIEW + game, member);
  }

  socketsOf(game: string, member: Member): number {
    return this.sockets.get(keyOf(game, member)) ?? 0;
  }

  /** All that a process which has just come needs to be told. */
  snapshot(): PresenceEvent[] {
    const now = this.jobs.now();
    const calls = [...this.recentCalls].map(([key, { until }]): PresenceEvent => ['called', key, until - now]);
    return [...[...this.sockets.keys()].map((key): PresenceEvent => ['connected', key]), ...calls];
  }

  applyRemote(process: string, event: PresenceEvent, isOurs = false): void {
    const [what, key] = event;
    if (event[0] === 'called') return this.countCall(key, event[2], false);
    const keys = this.socketsElsewhere.get(process) ?? new Set();
    this.change(key, isOurs, () => {
      if (what === 'connected') this.socketsElsewhere.set(process, keys.add(key));
      else if (keys.delete(key) && keys.size === 0) this.socketsElsewhere.delete(process);
      this.sawSocket(key);
    });
  }

  /** In place of all that a process has told before. It cannot act for the sockets that it lost, so this one does. */
  replaceRemote(process: string, events: readonly PresenceEvent[]): void {
    const kept = new Set(events.filter(([what]) => what === 'connected').map(([, key]) => key));
    for (const key of this.socketsElsewhere.get(process) ?? [])
      if (!kept.has(key)) this.applyRemote(process, ['disconnected', key], true);
    for (const event of events) this.applyRemote(process, event, event[0] === 'connected');
  }

  private calledAt(key: Key): number {
    return (this.recentCalls.get(key)?.until ?? -Infinity) - HTTP_PRESENCE_MS;
  }

  private hasSocket(key: Key): boolean {
    if (this.sockets.has(key)) return true;
    for (const keys of this.socketsElsewhere.values()) if (keys.has(key)) return true;
    return false;
  }

  private usesSocket(key: Key): boolean {
    return this.hasSocket(key) || this.socketUsers.has(key);
  }

  private holds(key: Key): boolean {
    return this.hasSocket(key) || this.recentCalls.has(key);
  }

  private countCall(key: Key, milliseconds: number, isOurs: boolean): void {
    const [now, earlier] = [this.jobs.now(), this.recentCalls.get(key)];
    if (this.usesSocket(key) || (earlier && earlier.until >= now + milliseconds)) return;
    const isNews = !earlier || now - earlier.toldAt >= RETELL_MS;
    this.change(key, isOurs, () => {
      earlier?.cancel();
      const cancel = this.jobs.after(milliseconds, () => this.change(key, true, () => this.recentCalls.delete(key)));
      this.recentCalls.set(key, { until: now + milliseconds, toldAt: isNews ? now : earlier.toldAt, cancel });
      if (isOurs && isNews) this.emit('localEvent', ['called', key, milliseconds]);
    });
  }

  private sawSocket(key: Key): void {
    this.forget(key);
    this.socketUsers.set(key, true);
  }

  private forget(key: Key): void {
    this.recentCalls.get(key)?.cancel();
    this.recentCalls.delete(key);
    this.socketUsers.delete(key);
  }

  private change(key: Key, isOurs: boolean, update: () => void): void {
    const was = this.holds(key);
    update();
    if (this.holds(key) === was) return;
    if (was) this.leftAt.set(key, this.jobs.now());
    if (PREFIXED.test(key)) return;
    const [game = '', member] = key.split(' ');
    this.emit(was ? 'left' : 'joined', game, member as Member, isOurs);
  }
}
