import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { LOBBY_PAGE_SIZE } from '@/lib/protocol/limits';
import type { Listing, LiveListing, LobbyQuery } from '@/lib/protocol/room';
import { type Room, stageOf } from '@/lib/room/room';
import { readSettings } from '@/lib/room/stored';
import { isSeat, SEATS } from '@/lib/seat';
import type { Jobs } from '../runtime/jobs';
import type { GameTable } from '../store/game-table';
import type { ListedGame } from '../store/rows';
import type { Censor } from '../words/censor';
import type { Presence } from './presence';
import { isForTheLobby, LISTED_MS } from './projections';
import type { RoomListener, Rooms } from './rooms';

const HEARTBEAT_MS = LISTED_MS / 3;
/** Long enough for a reload, and short enough that quick match seldom seats anyone with a host who has gone. */
const LINGER_MS = 3_000;
/** A page of a list is kept until the lobby changes. A game can also drop out by time alone, which this allows for. */
const CACHED_MS = 1_000;
const CACHED_PAGES = 50;

function isListable(room: Room): boolean {
  return isForTheLobby(room) && ['waiting', 'playing'].includes(stageOf(room));
}

function listingOf({ id, owner, ownerId, ownerIsBot, greeting, settings }: ListedGame): Listing {
  const { kind, rules, ruleset, timer, clock = null, days = null, ranked = false } = readSettings(settings);
  return { game: id, owner, message: greeting, kind, rules, ruleset, timer, clock, days, ranked, ownerId, ownerIsBot };
}

function liveListingOf(game: ListedGame): LiveListing {
  const { player, playerId, playerHash } = game;
  // The computer has no token, and its name is its level.
  return {
    ...listingOf(game),
    player,
    playerId,
    playerIsBot: game.playerIsBot,
    computer: playerHash === null ? player.toLowerCase() : null,
  };
}

/**
 * Lists public games for as long as one of their players is there. That is kept in the database by a heartbeat, so
 * a game drops out by itself if its player, or the process that knew of them, goes without a word.
 */
export class Lobby extends EventEmitter<{ changed: [isRemote?: true] }> implements RoomListener {
  private readonly occupied = new Set<string>();
  private readonly pages = new LRUCache<string, { readonly at: number; readonly rows: Promise<unknown[]> }>({
    max: CACHED_PAGES,
  });

  constructor(
    private readonly gameTable: GameTable,
    rooms: Rooms,
    private readonly presence: Presence,
    private readonly jobs: Jobs,
    private readonly logger: Logger,
    private readonly censor: Censor,
  ) {
    super();
    this.on('changed', () => this.pages.clear());
    jobs.every(HEARTBEAT_MS, async () => {
      // Those that another process listed too, as it may be gone by now.
      for (const game of await gameTable.listedIds(jobs.now()))
        if (this.hasPlayerPresent(game)) this.occupied.add(game);
      await this.keepListed([...this.occupied]);
    });
    presence.on('left', (game) => this.unlistIfEmpty(game));
    presence.on('joined', (game, member, isOurs) => {
      if (isOurs && isSeat(member) && !this.occupied.has(game))
        void jobs.run(async () => this.relist(await rooms.read(game)));
    });
  }

  open(query: LobbyQuery): Promise<Listing[]> {
    return this.page('waiting', query, listingOf);
  }

  live(query: LobbyQuery): Promise<LiveListing[]> {
    return this.page('playing', query, liveListingOf);
  }

  changed(before: Room, after: Room): void {
    const shown = (room: Room): string => (isListable(room) ? `${stageOf(room)} ${room.greeting}` : '');
    if (shown(before) === shown(after)) return;
    if (isListable(after)) this.occupied.add(after.id);
    else this.occupied.delete(after.id);
    this.unlistIfEmpty(after.id);
    this.emit('changed');
  }

  rewritten(): void {
    this.emit('changed');
  }

  removed(game: string): void {
    if (this.occupied.delete(game)) this.emit('changed');
  }

  private page<Row>(stage: 'waiting' | 'playing', query: LobbyQuery, rowOf: (game: ListedGame) => Row): Promise<Row[]> {
    const [key, now] = [`${stage} ${query.kind} ${query.page}`, this.jobs.now()];
    const cached = this.pages.get(key);
    if (cached && now - cached.at < CACHED_MS) return cached.rows as Promise<Row[]>;
    const rows = this.read(stage, query, rowOf);
    this.pages.set(key, { at: now, rows });
    rows.catch(() => this.pages.delete(key));
    return rows;
  }

  private async read<Row>(
    stage: 'waiting' | 'playing',
    { page, kind }: LobbyQuery,
    rowOf: (game: ListedGame) => Row,
  ): Promise<Row[]> {
    const skip = (page - 1) * LOBBY_PAGE_SIZE;
    const games = await this.gameTable.listed({ stage, kind }, this.jobs.now(), skip, LOBBY_PAGE_SIZE);
    return games.flatMap((game) => {
      try {
        const { censor } = this;
        // The computer's name is its level.
        const player = game.playerHash === null ? game.player : censor.name(game.player);
        return [rowOf({ ...game, owner: censor.name(game.owner), player, greeting: censor.greeting(game.greeting) })];
      } catch (error) {
        this.logger.error({ err: error, game: game.id }, 'a game cannot be read, and is left out of the lobby');
        return [];
      }
    });
  }

  private keepListed(games: readonly string[]): Promise<void> {
    return this.gameTable.keepListed(games, this.jobs.now() + LISTED_MS);
  }

  private hasPlayerPresent(game: string): boolean {
    return SEATS.some((seat) => this.presence.has(game, seat));
  }

  private unlistIfEmpty(game: string): void {
    if (this.hasPlayerPresent(game) || !this.occupied.delete(game)) return;
    this.jobs.after(LINGER_MS, async () => {
      if (this.hasPlayerPresent(game)) return;
      await this.gameTable.keepListed([game], this.jobs.now());
      this.emit('changed');
    });
  }

  private async relist(room: Room | undefined): Promise<void> {
    if (!room || !isListable(room) || this.occupied.has(room.id)) return;
    this.occupied.add(room.id);
    this.unlistIfEmpty(room.id);
    await this.keepListed([room.id]);
    this.emit('changed');
  }
}
