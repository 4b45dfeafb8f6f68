import { chunk } from '@/lib/arrays';
import { LEADERBOARD_PAGE_SIZE } from '@/lib/protocol/limits';
import type { Leader } from '@/lib/protocol/players';
import type { PlayedGlicko } from '@/lib/rating/glicko';
import type { RatedGame } from '@/lib/room/results';
import type { Seat } from '@/lib/seat';
import { type DatabaseConnection, isConflict, isDeadlock } from './connection';
import { Prisma, type RatingChange } from './generated/sqlite/client';
import { writeUnlessConflict } from './log';

/** Under SQLite's limit on the values in one statement. */
const ROWS_PER_STATEMENT = 100;

export interface PoolRating extends PlayedGlicko {
  readonly playerId: string;
  readonly pool: string;
  /** The number of its last change. */
  readonly games: number;
  /** How many of those changes are no games that count. */
  readonly voided?: number;
}

export interface ListedRating extends PoolRating {
  readonly board: string;
  readonly listedUntil: number;
}

export type ChangeRow = Omit<RatingChange, 'endedAt'> & { readonly endedAt: number };

interface Gain extends Pick<PoolRating, 'playerId' | 'pool'> {
  readonly games: number;
  readonly points: number;
}

function setRatings(ratings: readonly ListedRating[]): Prisma.Sql {
  const rows = ratings.map(
    (one) => Prisma.sql`(${one.playerId}, ${one.pool}, ${one.rating}, ${one.deviation}, ${one.volatility}, ${one.games},
      ${new Date(one.playedAt)}, ${one.board}, ${new Date(one.listedUntil)})`,
  );
  return Prisma.sql`
    INSERT INTO "Rating" ("playerId", "pool", "rating", "deviation", "volatility", "games", "playedAt", "board", "listedUntil")
    VALUES ${Prisma.join(rows)}
    ON CONFLICT ("playerId", "pool") DO UPDATE SET "rating" = excluded."rating", "deviation" = excluded."deviation",
      "volatility" = excluded."volatility", "games" = excluded."games", "playedAt" = excluded."playedAt",
      "board" = excluded."board", "listedUntil" = excluded."listedUntil"`;
}

function changeOf({ endedAt, ...change }: RatingChange): ChangeRow {
  return { ...change, endedAt: endedAt.getTime() };
}

export class RatingTable {
  constructor(private readonly database: DatabaseConnection) {}

  /** In the order in which they ended. */
  async pending(take: number): Promise<RatedGame[]> {
    const games = await this.database.reader.pendingRating.findMany({
      orderBy: [{ endedAt: 'asc' }, { gameId: 'asc' }],
      take,
    });
    return games.map(({ gameId, endedAt, pool, ownerId, playerId, winner }) => ({
      ...{ gameId, pool, endedAt: endedAt.getTime() },
      players: { owner: ownerId, player: playerId },
      winner: winner as Seat | null,
    }));
  }

  async of(players: readonly string[]): Promise<PoolRating[]> {
    const ratings = await this.database.reader.rating.findMany({
      where: { playerId: { in: [...players] } },
      omit: { board: true, listedUntil: true },
    });
    return ratings.map(({ playedAt, ...rating }) => ({ ...rating, playedAt: playedAt.getTime() }));
  }

  /** All or nothing. False, with nothing stored, if another process has rated one of these games, or one of these players, first. */
  async apply(
    games: readonly RatedGame[],
    changes: readonly ChangeRow[],
    ratings: readonly ListedRating[],
  ): Promise<boolean> {
    const { writer } = this.database;
    const data = changes.map((change) => ({ ...change, endedAt: new Date(change.endedAt) }));
    const keys = games.map(({ endedAt, gameId }) => ({ endedAt: new Date(endedAt), gameId }));
    try {
      await this.database.write([
        writer.ratingChange.createMany({ data }),
        ...chunk(ratings, ROWS_PER_STATEMENT).map((part) => writer.$executeRaw(setRatings(part))),
        writer.pendingRating.deleteMany({ where: { OR: keys } }),
      ]);
      return true;
    } catch (error) {
      if (!isConflict(error) && !isDeadlock(error)) throw error;
      return false;
    }
  }

  /** For each opponent and pool, how many games they played against this player, and what those did to their rating. */
  async gainsAgainst(playerId: string): Promise<Gain[]> {
    const rows = await this.database.reader.$queryRaw<Gain[]>`
      SELECT other."playerId", other."pool", COUNT(*) AS "games", SUM(other."after" - other."before") AS "points"
      FROM "RatingChange" AS own JOIN "RatingChange" AS other
        ON other."gameId" = own."gameId" AND other."endedAt" = own."endedAt" AND other."playerId" <> own."playerId"
      WHERE own."playerId" = ${playerId} GROUP BY other."playerId", other."pool"`;
    return rows.map((row) => ({ ...row, games: Number(row.games), points: Number(row.points) }));
  }

  /**
   * Removes a player's ratings and ranked results, and makes these changes to their opponents'. False, with nothing
   * stored, if another process has changed one of those ratings first.
   */
  voidResults(playerId: string, refunds: readonly (ChangeRow & Pick<Gain, 'games'>)[]): Promise<boolean> {
    const { writer } = this.database;
    const ranked = { pool: { not: null }, OR: [{ playerId }, { opponentId: playerId }] };
    return writeUnlessConflict(this.database, () => [
      ...refunds.flatMap(({ games, ...change }) => [
        writer.ratingChange.createMany({ data: { ...change, endedAt: new Date(change.endedAt) } }),
        writer.rating.updateMany({
          where: { playerId: change.playerId, pool: change.pool },
          data: { rating: change.after, games: change.number, voided: { increment: games + 1 } },
        }),
      ]),
      writer.$executeRaw`
        DELETE FROM "RatingChange" WHERE ("gameId", "endedAt") IN
          (SELECT "gameId", "endedAt" FROM "RatingChange" WHERE "playerId" = ${playerId})`,
      writer.rating.deleteMany({ where: { playerId } }),
      writer.result.updateMany({ where: ranked, data: { pool: null, counts: false } }),
    ]);
  }

  /** Undefined while the game has yet to be rated. */
  async changesBy(gameId: string, endedAt: number): Promise<ChangeRow[] | undefined> {
    const where = { gameId, endedAt: new Date(endedAt) };
    if (await this.database.reader.pendingRating.findFirst({ where })) return undefined;
    return (await this.database.reader.ratingChange.findMany({ where })).map(changeOf);
  }

  /** Newest first. */
  async history(playerId: string, pool?: string, take?: number): Promise<ChangeRow[]> {
    const where = { playerId, pool };
    return (await this.database.reader.ratingChange.findMany({ where, orderBy: { number: 'desc' }, take })).map(
      changeOf,
    );
  }

  leaders(board: string, page: number, now: number): Promise<Leader[]> {
    return this.database.reader.$queryRaw`
      SELECT "playerId" AS "player", (SELECT "name" FROM "Player" WHERE "id" = "playerId") AS "name", "rating"
      FROM "Rating" WHERE "board" = ${board} AND "listedUntil" > ${new Date(now)}
      ORDER BY "rating" DESC, "playerId" LIMIT ${LEADERBOARD_PAGE_SIZE} OFFSET ${(page - 1) * LEADERBOARD_PAGE_SIZE}`;
  }

  /** So that reading a leaderboard does not have to pass over everyone who was ever on it. */
  async unlistExpired(now: number): Promise<void> {
    const [where, data] = [{ listedUntil: { lte: new Date(now) } }, { board: null, listedUntil: null }];
    await this.database.write([this.database.writer.rating.updateMany({ where, data })]);
  }
}
