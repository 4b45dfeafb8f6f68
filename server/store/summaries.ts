import type { Prisma, PrismaClient } from './generated/sqlite/client';
import { readJson } from './json';
import type { ListedGame } from './records';

/** Under SQLite's limit on the values in one statement. */
const IDS_A_STATEMENT = 500;

function listedAt(now: number, stage: string): Prisma.GameWhereInput {
  return { public: true, stage, listedUntil: { gt: new Date(now) } };
}

/**
 * Finds games by their summaries, and keeps the columns that are not drawn from the log.
 * Each write is a transaction, or it could land inside another that is open on the same connection.
 */
export class Summaries {
  constructor(
    private readonly writer: PrismaClient,
    private readonly reader: PrismaClient,
  ) {}

  /** Newest first. */
  async listed(
    { stage, kind }: { stage: string; kind: string | undefined },
    now: number,
    skip: number,
    take: number,
  ): Promise<ListedGame[]> {
    const orderBy = [{ createdAt: 'desc' }, { id: 'asc' }] as const;
    const games = await this.reader.game.findMany({
      where: { ...listedAt(now, stage), kind },
      orderBy: [...orderBy],
      skip,
      take,
    });
    return games.map(({ id, owner, player, greeting, settings, version }) => ({
      id,
      owner,
      player,
      greeting,
      settings: readJson(settings, version),
    }));
  }

  oldestOpen(suitable: { kind: string; rules: { in: string[] } }, now: number, take: number): Promise<string[]> {
    return this.ids({ where: { ...listedAt(now, 'waiting'), ...suitable }, orderBy: { createdAt: 'asc' }, take });
  }

  async listedIds(now: number): Promise<string[]> {
    return this.ids({ where: { OR: [listedAt(now, 'waiting'), listedAt(now, 'playing')] } });
  }

  async joinedWith(playerHash: string): Promise<string | undefined> {
    return (await this.ids({ where: { playerHash }, orderBy: { createdAt: 'asc' }, take: 1 }))[0];
  }

  toCheck(now: number, take: number): Promise<string[]> {
    return this.ids({ where: { checkAt: { lte: new Date(now) } }, take });
  }

  /** Leaves alone any game whose time to check has changed since it was found due at `now`. */
  async putOff(games: readonly { id: string; checkAt: number }[], now: number): Promise<void> {
    await this.writer.$transaction(
      games.map(({ id, checkAt }) =>
        this.writer.game.updateMany({
          where: { id, checkAt: { lte: new Date(now) } },
          data: { checkAt: new Date(checkAt) },
        }),
      ),
    );
  }

  async keepListed(ids: readonly string[], until: number): Promise<void> {
    for (let from = 0; from < ids.length; from += IDS_A_STATEMENT) {
      const where = { id: { in: ids.slice(from, from + IDS_A_STATEMENT) } };
      await this.writer.$transaction([this.writer.game.updateMany({ where, data: { listedUntil: new Date(until) } })]);
    }
  }

  async releaseIfUnlisted(matchKey: string, now: number): Promise<void> {
    const where = { matchKey, listedUntil: { lte: new Date(now) } };
    await this.writer.$transaction([this.writer.game.updateMany({ where, data: { matchKey: null } })]);
  }

  /** Deletes, with their logs, up to `take` games that reached this stage before `before`, and gives their ids. */
  async remove(stage: string, before: number, take: number): Promise<string[]> {
    const ids = await this.ids({ where: { stage, changedAt: { lt: new Date(before) } }, take });
    if (ids.length > 0) await this.writer.$transaction([this.writer.game.deleteMany({ where: { id: { in: ids } } })]);
    return ids;
  }

  private async ids(query: Pick<Prisma.GameFindManyArgs, 'where' | 'orderBy' | 'take'>): Promise<string[]> {
    return (await this.reader.game.findMany({ ...query, select: { id: true } })).map(({ id }) => id);
  }
}
