import type { GameKind } from '@/lib/games';
import type { Act, Report, SiteOverview } from '@/lib/protocol/admin';
import type { DatabaseConnection } from './connection';
import type { Act as ActRow } from './generated/sqlite/client';

const UNFINISHED = ['waiting', 'preparing', 'playing'];

function actOf({ act, subject, at, until }: ActRow): Act {
  return { act: act as Act['act'], subject, at: at.getTime(), until: until?.getTime() ?? null };
}

/** Reports, the host's acts, and the figures that only the host sees. */
export class AdminTable {
  constructor(private readonly database: DatabaseConnection) {}

  async addReport({ report, game, player, tournament, line, at, ...words }: Report): Promise<void> {
    const subjects = { gameId: game, playerId: player, tournamentId: tournament };
    const data = { id: report, ...subjects, ...words, line: line === null ? null : new Date(line), at: new Date(at) };
    await this.database.write([this.database.writer.report.createMany({ data })]);
  }

  /** Newest first. */
  async reports(take: number): Promise<Report[]> {
    const rows = await this.database.reader.report.findMany({ orderBy: [{ at: 'desc' }, { id: 'asc' }], take });
    return rows.map(({ id, gameId, playerId, tournamentId, line, reason, message, at }) => ({
      ...{ report: id, game: gameId, player: playerId, tournament: tournamentId, message },
      ...{ line: line?.getTime() ?? null, reason: reason as Report['reason'], at: at.getTime() },
    }));
  }

  async removeReports(
    where: { id: string } | { gameId: string } | { tournamentId: string } | { at: { lt: Date } },
  ): Promise<void> {
    await this.database.write([this.database.writer.report.deleteMany({ where })]);
  }

  async addAct(id: string, { at, until, ...act }: Act): Promise<void> {
    const data = { id, ...act, at: new Date(at), until: until === null ? null : new Date(until) };
    await this.database.write([this.database.writer.act.createMany({ data })]);
  }

  /** Newest first. */
  async acts(take: number, act?: Act['act']): Promise<Act[]> {
    const orderBy = [{ at: 'desc' }, { id: 'desc' }] as const;
    return (await this.database.reader.act.findMany({ where: { act }, orderBy: [...orderBy], take })).map(actOf);
  }

  /** How many were made from one time up to another. */
  async madeBetween(from: number, to: number): Promise<{ games: number; players: number }> {
    const { game, player } = this.database.reader;
    const where = { createdAt: { gte: new Date(from), lt: new Date(to) } };
    return { games: await game.count({ where }), players: await player.count({ where }) };
  }

  /** How many games are unfinished, and those of them that have changed stage last. */
  async unfinished(take: number): Promise<Pick<SiteOverview, 'unfinished' | 'games'>> {
    const { game } = this.database.reader;
    const latest = await Promise.all(
      UNFINISHED.map((stage) => game.findMany({ where: { stage }, orderBy: { changedAt: 'desc' }, take })),
    );
    const games = latest.flat().sort((a, b) => b.changedAt.getTime() - a.changedAt.getTime());
    return {
      unfinished: await game.count({ where: { stage: { in: UNFINISHED } } }),
      games: games.slice(0, take).map((row) => ({
        ...{ game: row.id, kind: row.kind as GameKind },
        ...{ owner: row.owner, player: row.player, public: row.public },
      })),
    };
  }
}
