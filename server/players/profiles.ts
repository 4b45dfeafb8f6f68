import { type GameKind, POOLS } from '@/lib/games';
import { LEADERBOARD_PAGE_SIZE } from '@/lib/protocol/limits';
import type {
  AccuracyReply,
  FinishedGame,
  Named,
  PlayerView,
  Profile,
  ResultCounts,
  ResultsQuery,
} from '@/lib/protocol/players';
import { isProvisional, rested } from '@/lib/rating/glicko';
import { accept, refuse, type Result } from '@/lib/refusal';
import { DAY_MS } from '@/lib/room/limits';
import { gameOf, type Room, seatsOf, stageOf } from '@/lib/room/room';
import type { Seat } from '@/lib/seat';
import type { Reviews } from '../rooms/reviews';
import type { Rooms } from '../rooms/rooms';
import { isGameId } from '../runtime/secrets';
import type { PlayerRow } from '../store/player-table';
import type { ResultCount, ReviewedResult } from '../store/result-table';
import type { Store } from '../store/store';
import { toHundredths } from './ratings';

const GAMES_IN_A_GRAPH = 200;
const GAMES_WITH_ACCURACY = 30;
/** A profile leaves most of the places for reviews to those who have just finished a game. */
const REVIEWS_AT_ONCE = 2;
const SETUPS_COMPARED = 100;

export type FoundPlayer = PlayerRow;

/** Graphs go by the day, as the time of a private game is nobody else's business. */
function dayOf(time: number): number {
  return Math.floor(time / DAY_MS) * DAY_MS;
}

function totalsOf(counts: readonly ResultCount[]): ResultCounts {
  const totals = { win: 0, draw: 0, defeat: 0 };
  for (const { result, count } of counts) totals[result] += count;
  return totals;
}

function recordOf(counts: readonly ResultCount[]): Profile['record'] {
  const opponents = new Map(counts.map(({ kind, level }) => [`${kind} ${level}`, { kind, level }]));
  return [...opponents.values()].map(({ kind, level }) => ({
    ...{ kind, level },
    results: totalsOf(counts.filter((one) => one.kind === kind && one.level === level)),
  }));
}

/** What can be read of a player. `viewer` is the player who asks, if any. */
export class Profiles {
  constructor(
    private readonly store: Pick<Store, 'playerTable' | 'ratingTable' | 'resultTable'>,
    private readonly rooms: Rooms,
    private readonly reviews: Reviews,
    private readonly now: () => number,
  ) {}

  async find(id: string): Promise<Result<PlayerRow>> {
    const player = isGameId(id) && (await this.store.playerTable.find(id));
    return player ? accept(player) : refuse('no_such_player');
  }

  /** By name, as many as a list can show. */
  async named(ids: readonly string[]): Promise<Named[]> {
    const players = await this.store.playerTable.findAll(ids.slice(0, LEADERBOARD_PAGE_SIZE));
    return players.map(({ id, name }) => ({ player: id, name })).sort((a, b) => a.name.localeCompare(b.name));
  }

  async brief({ id, name, bot }: Pick<PlayerRow, 'id' | 'name' | 'bot'>): Promise<PlayerView> {
    const ratings = (await this.store.ratingTable.of([id])).map((last) => {
      const now = rested(last, this.now());
      const figures = { rating: toHundredths(now.rating), deviation: toHundredths(now.deviation) };
      return [
        last.pool,
        { ...figures, provisional: isProvisional(now), games: last.games - (last.voided ?? 0) },
      ] as const;
    });
    return { player: id, name, bot, ratings: Object.fromEntries(ratings) };
  }

  async whole(player: PlayerRow, viewer: string | undefined): Promise<Profile> {
    const { ratingTable, resultTable, playerTable } = this.store;
    const other = viewer === player.id ? undefined : viewer;
    const [brief, histories, counts, between, blocks] = await Promise.all([
      this.brief(player),
      Promise.all(POOLS.map((pool) => ratingTable.history(player.id, pool, GAMES_IN_A_GRAPH))),
      resultTable.counts(player.id),
      other === undefined ? null : resultTable.counts(other, player.id),
      other !== undefined && playerTable.isBlocked(player.id, [other]),
    ]);
    const graphs: Profile['graphs'] = {};
    for (const { pool, endedAt, after } of histories.flat().reverse())
      (graphs[pool] ??= []).push([dayOf(endedAt), Math.round(after)]);
    return {
      ...brief,
      since: player.createdAt.getTime(),
      hidesGames: player.hidesGames,
      graphs,
      record: recordOf(counts),
      viewer: between && { results: totalsOf(between), blocks },
    };
  }

  async games({ id, hidesGames }: PlayerRow, query: ResultsQuery, viewer: string | undefined): Promise<FinishedGame[]> {
    return hidesGames && viewer !== id ? [] : this.store.resultTable.page(id, query, viewer === id);
  }

  /** A game is reviewed when its accuracy is first wanted, so asking again gives more. */
  async accuracy(playerId: string): Promise<AccuracyReply> {
    const reply: AccuracyReply = { games: [], pending: 0 };
    for (const result of await this.store.resultTable.reviewed(playerId, GAMES_WITH_ACCURACY)) {
      const canBegin = reply.pending < REVIEWS_AT_ONCE;
      const accuracy = !result.awaitsReview ? result.accuracy : canBegin ? await this.workOut(result) : undefined;
      if (accuracy === undefined) reply.pending++;
      else if (accuracy !== null) reply.games.unshift([dayOf(result.endedAt.getTime()), accuracy]);
    }
    return reply;
  }

  /** Those of the latest finished games that still exist, each with the player's seat. */
  async latestGames(playerId: string, kind: GameKind, take: number): Promise<{ room: Room; seat: Seat }[]> {
    const results = await this.store.resultTable.latestGames(playerId, kind, take);
    const rooms = await Promise.all(results.map(({ gameId }) => this.rooms.read(gameId)));
    return rooms.flatMap((room) => {
      const [seat] = room && stageOf(room) === 'finished' ? seatsOf(room, playerId) : [];
      return room && seat ? { room, seat } : [];
    });
  }

  setups(playerId: string, kind: GameKind): Promise<string[]> {
    return this.store.resultTable.latestSetups(playerId, kind, SETUPS_COMPARED);
  }

  /** Undefined while its review is under way, and null where there is nothing to work it out from. */
  private async workOut(result: ReviewedResult): Promise<number | null | undefined> {
    const room = await this.rooms.read(result.gameId);
    let accuracy: number | null = null;
    if (room && stageOf(room) === 'finished' && room.turnStartedAt === result.endedAt.getTime()) {
      const review = await this.reviews.of(room);
      if (!review.ok || !review.value.findings) return undefined;
      accuracy = gameOf(room).accuracyOf?.(room.state, review.value.findings, result.seat as Seat) ?? null;
    }
    await this.store.resultTable.keepAccuracy(result, accuracy);
    return accuracy;
  }
}
