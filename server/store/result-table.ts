import { chunk } from '@/lib/arrays';
import type { GameKind } from '@/lib/games';
import { RESULTS_PAGE_SIZE } from '@/lib/protocol/limits';
import type { FinishedGame, ResultsQuery } from '@/lib/protocol/players';
import type { PlayerResult } from '@/lib/room/results';
import type { GameResult } from '@/lib/seat';
import type { DatabaseConnection } from './connection';
import { type Game, type Player, Prisma, type Result } from './generated/sqlite/client';
import type { PlayerTable } from './player-table';

/** Under SQLite's limit on the values in one statement. */
const ROWS_PER_STATEMENT = 60;

/** `reported`: a browser noted it, and this server has no such game. It is counted, and never listed. */
export type ResultRow = Omit<PlayerResult, 'source'> & { readonly source: PlayerResult['source'] | 'reported' };

/** A second one for the same player and game is left out. */
export function addResults(results: readonly ResultRow[]): Prisma.Sql[] {
  const rows = results.map(
    (row) => Prisma.sql`(${row.playerId}, ${new Date(row.endedAt)}, ${row.gameId}, ${row.seat}, ${row.opponentId},
      ${row.level}, ${row.kind}, ${row.rules}, ${row.result}, ${row.ending}, ${row.source}, ${row.counts}, ${row.pool},
      ${row.awaitsReview}, ${row.setup})`,
  );
  return chunk(rows, ROWS_PER_STATEMENT).map(
    (part) => Prisma.sql`
      INSERT INTO "Result" ("playerId", "endedAt", "gameId", "seat", "opponentId", "level", "kind", "rules", "result",
        "ending", "source", "counts", "pool", "awaitsReview", "setup")
      VALUES ${Prisma.join(part)} ON CONFLICT DO NOTHING`,
  );
}

export interface ResultCount {
  readonly kind: GameKind;
  readonly level: string | null;
  readonly result: GameResult;
  readonly count: number;
}

export type ReviewedResult = Pick<Result, 'playerId' | 'endedAt' | 'gameId' | 'seat' | 'awaitsReview' | 'accuracy'>;

const AGAINST = {
  people: { level: null },
  ranked: { pool: { not: null } },
  computer: { level: { not: null } },
} as const;

function opponentIn(
  { seat, level }: Result,
  player: Player | undefined,
  game: Pick<Game, 'owner' | 'player'> | undefined,
): FinishedGame['opponent'] {
  if (player) return { name: player.name, computer: null, playerId: player.id, bot: player.bot };
  const name = game?.[seat === 'owner' ? 'player' : 'owner'] ?? level;
  return name === null ? null : { name, computer: level, playerId: null, bot: false };
}

/** Each player's side of each finished game. Every read here goes through one player's rows, and no others. */
export class ResultTable {
  constructor(
    private readonly database: DatabaseConnection,
    private readonly players: PlayerTable,
  ) {}

  /** Newest first. */
  async page(playerId: string, { page, kind, result, against }: ResultsQuery, isOwn: boolean): Promise<FinishedGame[]> {
    const { reader } = this.database;
    const source = isOwn ? { not: 'reported' } : 'public';
    // A game that nobody won is not a draw for that.
    const ending = result === 'draw' ? 'draw' : undefined;
    const rows = await reader.result.findMany({
      where: { playerId, kind, result, ending, source, ...(against && AGAINST[against]) },
      orderBy: [{ endedAt: 'desc' }, { gameId: 'desc' }],
      skip: (page - 1) * RESULTS_PAGE_SIZE,
      take: RESULTS_PAGE_SIZE,
    });
    const ids = { in: rows.map(({ gameId }) => gameId) };
    const [games, opponents, changes] = await Promise.all([
      reader.game.findMany({ where: { id: ids }, select: { id: true, changedAt: true, owner: true, player: true } }),
      this.players.findAll(rows.flatMap((row) => row.opponentId ?? [])),
      reader.ratingChange.findMany({ where: { gameId: ids } }),
    ]);
    return rows.map((row) => {
      // The id of a deleted game comes back if its owner's token creates a game again.
      const endedAt = row.endedAt.getTime();
      const game = games.find(({ id, changedAt }) => id === row.gameId && changedAt.getTime() === endedAt);
      const change = changes.find(
        (one) => one.gameId === row.gameId && one.playerId === playerId && one.endedAt.getTime() === endedAt,
      );
      const opponent = opponents.find(({ id }) => id === row.opponentId);
      const { kind, result, ending, rules, seat } = row as Result & ResultRow;
      return {
        ...{ game: row.gameId, kind, result, ending, rules, seat, endedAt },
        opponent: opponentIn(row, opponent, game),
        public: row.source === 'public',
        change: change ? Math.round(change.after) - Math.round(change.before) : null,
        kept: game !== undefined,
      };
    });
  }

  /** Against anyone, or against one opponent. */
  async counts(playerId: string, opponentId?: string): Promise<ResultCount[]> {
    const groups = await this.database.reader.result.groupBy({
      by: ['kind', 'level', 'result'],
      where: { playerId, opponentId, counts: true },
      _count: true,
    });
    return groups.map(({ _count, ...group }) => ({ ...group, count: _count }) as ResultCount);
  }

  /** The latest that have an accuracy or are to get one, newest first. */
  reviewed(playerId: string, take: number): Promise<ReviewedResult[]> {
    return this.database.reader.result.findMany({
      where: { playerId, OR: [{ awaitsReview: true }, { accuracy: { not: null } }] },
      orderBy: { endedAt: 'desc' },
      take,
    });
  }

  async keepAccuracy({ playerId, endedAt, gameId }: ReviewedResult, accuracy: number | null): Promise<void> {
    const [where, data] = [
      { playerId, endedAt, gameId },
      { accuracy, awaitsReview: false },
    ];
    await this.database.write([this.database.writer.result.updateMany({ where, data })]);
  }

  /** Newest first. */
  latestGames(playerId: string, kind: GameKind, take: number): Promise<Pick<Result, 'gameId'>[]> {
    const where = { playerId, kind, source: { not: 'reported' } };
    return this.database.reader.result.findMany({ where, orderBy: { endedAt: 'desc' }, take });
  }

  async latestSetups(playerId: string, kind: GameKind, take: number): Promise<string[]> {
    const where = { playerId, kind, setup: { not: null } };
    const rows = await this.database.reader.result.findMany({ where, orderBy: { endedAt: 'desc' }, take });
    return rows.flatMap(({ setup }) => setup ?? []);
  }

  /** Leaves out those for a game that has a result already, and stores none once the player has `most`. */
  async addReported(playerId: string, results: readonly ResultRow[], most: number): Promise<void> {
    const { reader, writer } = this.database;
    const [known, count] = await Promise.all([
      reader.result.findMany({ where: { playerId, gameId: { in: results.map(({ gameId }) => gameId) } } }),
      reader.result.count({ where: { playerId, source: 'reported' } }),
    ]);
    const fresh = results.filter((row) => !known.some(({ gameId }) => gameId === row.gameId));
    await this.database.write(
      addResults(fresh.slice(0, Math.max(0, most - count))).map((sql) => writer.$executeRaw(sql)),
    );
  }

  /** Takes a game off its players' public lists. */
  async makePrivate(gameId: string, players: readonly string[]): Promise<void> {
    const where = { playerId: { in: [...players] }, gameId, source: 'public' };
    await this.database.write([this.database.writer.result.updateMany({ where, data: { source: 'private' } })]);
  }

  all(playerId: string): Promise<Result[]> {
    return this.database.reader.result.findMany({ where: { playerId }, orderBy: { endedAt: 'asc' } });
  }
}
