import { chunk } from '@/lib/arrays';
import type { DatabaseConnection } from './connection';
import { Prisma } from './generated/sqlite/client';
import type { ListedGame, OpenGame } from './rows';
import type { Standing } from '@/lib/room/results';

/** Under SQLite's limit on the values in one statement. */
const IDS_PER_STATEMENT = 500;

function listedAt(now: number, stage: string): Prisma.GameWhereInput {
  return { public: true, stage, listedUntil: { gt: new Date(now) } };
}

/** Finds games by their summaries, and keeps the columns that are not drawn from the log. */
export class GameTable {
  constructor(private readonly database: DatabaseConnection) {}

  /** Newest first. */
  async listed(
    { stage, kind }: { stage: string; kind: string | undefined },
    now: number,
    skip: number,
    take: number,
  ): Promise<ListedGame[]> {
    const orderBy = [{ createdAt: 'desc' }, { id: 'asc' }] as const;
    const games = await this.database.reader.game.findMany({
      where: { ...listedAt(now, stage), kind },
      orderBy: [...orderBy],
      skip,
      take,
    });
    const players = games.flatMap(({ ownerId, playerId }) => [ownerId, playerId].filter((id) => id !== null));
    const where = { id: { in: players }, bot: true };
    const bots = players.length > 0 ? await this.database.reader.player.findMany({ where, select: { id: true } }) : [];
    const isBot = (player: string | null): boolean => bots.some(({ id }) => id === player);
    return games.map(({ settings, version, ...game }) => ({
      ...game,
      settings: { json: settings, version },
      ownerIsBot: isBot(game.ownerId),
      playerIsBot: isBot(game.playerId),
    }));
  }

  /** Newest first. */
  open(kind: string, presets: string[], now: number, take: number): Promise<OpenGame[]> {
    return this.database.reader.game.findMany({
      where: { ...listedAt(now, 'waiting'), kind, rules: { in: presets } },
      select: { id: true, ownerId: true, createdAt: true },
      orderBy: { createdAt: 'desc' },
      take,
    });
  }

  async listedIds(now: number): Promise<string[]> {
    return this.ids({ where: { OR: [listedAt(now, 'waiting'), listedAt(now, 'playing')] } });
  }

  async joinedWith(playerHash: string): Promise<string | undefined> {
    return (await this.ids({ where: { playerHash }, orderBy: { createdAt: 'asc' }, take: 1 }))[0];
  }

  /** Every game, a page at a time. */
  idsAfter(id: string, take: number): Promise<string[]> {
    return this.ids({ where: { id: { gt: id } }, orderBy: { id: 'asc' }, take });
  }

  /** Those of these games that exist, and have yet to finish. */
  async inPlayAmong(games: readonly string[]): Promise<Set<string>> {
    const rows = await this.database.reader.game.findMany({
      where: { id: { in: [...games] } },
      select: { id: true, stage: true },
    });
    return new Set(rows.filter(({ stage }) => stage !== 'finished' && stage !== 'cancelled').map(({ id }) => id));
  }

  dueForCheck(until: number): Promise<string[]> {
    return this.ids({ where: { checkAt: { lte: new Date(until) } } });
  }

  /** Leaves alone any game whose time to check has changed since it was found due by `until`. */
  async postponeCheck(games: readonly { id: string; checkAt: number }[], until: number): Promise<void> {
    await this.database.write(
      games.map(({ id, checkAt }) =>
        this.database.writer.game.updateMany({
          where: { id, checkAt: { lte: new Date(until) } },
          data: { checkAt: new Date(checkAt) },
        }),
      ),
    );
  }

  /** For a game that is over although no entry of its log says so. */
  async markFinished(id: string, now: number): Promise<void> {
    const data = { stage: 'finished', changedAt: new Date(now), checkAt: null, matchKey: null };
    await this.database.write([this.database.writer.game.updateMany({ where: { id, checkAt: { not: null } }, data })]);
  }

  async keepListed(ids: readonly string[], until: number): Promise<void> {
    for (const part of chunk(ids, IDS_PER_STATEMENT)) {
      const where = { id: { in: part } };
      await this.database.write([
        this.database.writer.game.updateMany({ where, data: { listedUntil: new Date(until) } }),
      ]);
    }
  }

  /** Takes the key from its game, if that is unlisted or among those that were passed over. */
  async release(matchKey: string, passedOver: string[], now: number): Promise<void> {
    const where = { matchKey, OR: [{ listedUntil: { lte: new Date(now) } }, { id: { in: passedOver } }] };
    await this.database.write([this.database.writer.game.updateMany({ where, data: { matchKey: null } })]);
  }

  /** Deletes, with their logs, up to `take` games that reached this stage before `before`, and gives their ids. */
  async remove(stage: string, before: number, take: number): Promise<string[]> {
    const ids = await this.ids({ where: { stage, changedAt: { lt: new Date(before) } }, take });
    if (ids.length > 0) await this.delete(ids);
    return ids;
  }

  async delete(ids: string[]): Promise<void> {
    await this.database.write([this.database.writer.game.deleteMany({ where: { id: { in: ids } } })]);
  }

  /** Up to `take` of the games that a player is seated in, and as many that they are challenged to. */
  current(playerId: string, take: number): Promise<{ gameId: string; standing: Standing }[]> {
    // Raw, as Prisma would order them by the primary key, and so read through all of the player's past.
    const withStanding = (standing: Standing): Prisma.Sql => Prisma.sql`
      SELECT * FROM (SELECT "gameId", "standing" FROM "Membership"
        WHERE "playerId" = ${playerId} AND "standing" = ${standing} LIMIT ${take}) AS "some"`;
    return this.database.reader.$queryRaw`${withStanding('playing')} UNION ALL ${withStanding('challenged')}`;
  }

  /** Every game that a player has had a part in, a page at a time. */
  async idsOf(playerId: string, after: string, take: number): Promise<string[]> {
    const where = { playerId, gameId: { gt: after } };
    const rows = await this.database.reader.membership.findMany({ where, orderBy: { gameId: 'asc' }, take });
    return rows.map(({ gameId }) => gameId);
  }

  async forgetMember(playerId: string, games: string[]): Promise<void> {
    const where = { playerId, gameId: { in: games } };
    await this.database.write([this.database.writer.membership.deleteMany({ where })]);
  }

  private async ids(query: Pick<Prisma.GameFindManyArgs, 'where' | 'orderBy' | 'take'>): Promise<string[]> {
    return (await this.database.reader.game.findMany({ ...query, select: { id: true } })).map(({ id }) => id);
  }
}
