import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { LOBBY_PAGE_SIZE } from '@/lib/protocol/limits';
import type { Listing, LiveListing, LobbyQuery } from '@/lib/protocol/room';
import { parseSettings } from '@/lib/room/fold';
import { type Room, stageOf } from '@/lib/room/room';
import { isSeat, SEATS } from '@/lib/seat';
import { readJson } from '../store/json';
import type { ListedGame } from '../store/records';
import type { GameTable } from '../store/summaries';
import type { Presence } from './presence';
import type { Rooms, RoomListener } from './rooms';
import type { Jobs } from './schedule';
import { LISTED_MS } from './summary';

const HEARTBEAT_MS = LISTED_MS / 3;
/** Long enough for a reload, and short enough that quick match seldom seats anyone with a host who has gone. */
const LINGER_MS = 3_000;

function isListable(room: Room): boolean {
  return room.public && ['waiting', 'playing'].includes(stageOf(room));
}

function listingOf({ id, owner, greeting, settings }: ListedGame): Listing {
  const { kind, rules, ruleset, timer } = parseSettings(readJson(settings));
  return { game: id, owner, message: greeting, kind, rules, ruleset, timer };
}

/**
 * Lists public games for as long as one of their players is there. That is kept in the database by a heartbeat, so
 * a game drops out by itself if its player, or the process that knew of them, goes without a word.
 */
export class Lobby extends EventEmitter<{ changed: [isRemote?: true] }> implements RoomListener {
  private readonly attended = new Set<string>();

  constructor(
    private readonly gameTable: GameTable,
    rooms: Rooms,
    private readonly presence: Presence,
    private readonly jobs: Jobs,
    private readonly logger: Logger,
  ) {
    super();
    jobs.every(HEARTBEAT_MS, async () => {
      // Those that another process listed too, as it may be gone by now.
      for (const game of await gameTable.listedIds(jobs.now())) if (this.isAttended(game)) this.attended.add(game);
      await this.keepListed([...this.attended]);
    });
    presence.on('left', (game) => this.unlistIfEmpty(game));
    presence.on('joined', (game, member, isOurs) => {
      if (isOurs && isSeat(member) && !this.attended.has(game))
        void jobs.run(async () => this.relist(await rooms.read(game)));
    });
  }

  open(query: LobbyQuery): Promise<Listing[]> {
    return this.page('waiting', query, listingOf);
  }

  live(query: LobbyQuery): Promise<LiveListing[]> {
    return this.page('playing', query, (game) => ({ ...listingOf(game), player: game.player }));
  }

  changed(before: Room, after: Room): void {
    const shown = (room: Room): string => (isListable(room) ? `${stageOf(room)} ${room.greeting}` : '');
    if (shown(before) === shown(after)) return;
    if (isListable(after)) this.attended.add(after.id);
    else this.attended.delete(after.id);
    this.unlistIfEmpty(after.id);
    this.emit('changed');
  }

  private async page<Row>(
    stage: 'waiting' | 'playing',
    { page, kind }: LobbyQuery,
    rowOf: (game: ListedGame) => Row,
  ): Promise<Row[]> {
    const skip = (page - 1) * LOBBY_PAGE_SIZE;
    const games = await this.gameTable.listed({ stage, kind }, this.jobs.now(), skip, LOBBY_PAGE_SIZE);
    return games.flatMap((game) => {
      try {
        return [rowOf(game)];
      } catch (error) {
        this.logger.error({ err: error, game: game.id }, 'a game cannot be read, and is left out of the lobby');
        return [];
      }
    });
  }

  private keepListed(games: readonly string[]): Promise<void> {
    return this.gameTable.keepListed(games, this.jobs.now() + LISTED_MS);
  }

  private isAttended(game: string): boolean {
    return SEATS.some((seat) => this.presence.has(game, seat));
  }

  private unlistIfEmpty(game: string): void {
    if (this.isAttended(game) || !this.attended.delete(game)) return;
    this.jobs.after(LINGER_MS, async () => {
      if (this.isAttended(game)) return;
      await this.gameTable.keepListed([game], this.jobs.now());
      this.emit('changed');
    });
  }

  private async relist(room: Room | undefined): Promise<void> {
    if (!room || !isListable(room) || this.attended.has(room.id)) return;
    this.attended.add(room.id);
    this.unlistIfEmpty(room.id);
    await this.keepListed([room.id]);
    this.emit('changed');
  }
}
