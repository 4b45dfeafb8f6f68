import type { PlayerState } from '@/lib/protocol/socket';
import type { RoomEvent, RoomSettings } from '@/lib/room/events';
import { HUNT_STATISTICS, type HuntResult } from '@/lib/room/hunt';
import { FORMAT_VERSION, readEvents, readSettings } from '@/lib/room/stored';
import { type DatabaseConnection, type Statements, unlessConflict } from './connection';
import type { Hunter, PrismaClient } from './generated/sqlite/client';

export type HunterRow = Hunter;

export interface StoredHunt {
  readonly settings: RoomSettings & Required<Pick<RoomSettings, 'hunt'>>;
  readonly events: readonly RoomEvent[];
  readonly secret: string;
  readonly par: number | null;
}

export interface HuntLine {
  readonly player: string;
  readonly name: string;
  readonly bot?: true;
  readonly shots: number;
  readonly game: string;
  readonly answer: string | null;
}

/** SQLite gives a raw query's integers as bigints. */
function withShotsAsNumber<Row extends { shots: number | bigint }>(row: Row): Row & { shots: number } {
  return { ...row, shots: Number(row.shots) };
}

/** Only a player's first end counts, should their game be deleted and played again. */
export function endHunts(writer: PrismaClient, results: readonly HuntResult[]): Statements {
  return results.map(({ huntId, playerId, endedAt, score }) =>
    writer.hunter.updateMany({
      where: { huntId, playerId, endedAt: null },
      data: { endedAt: new Date(endedAt), score },
    }),
  );
}

/** Removes a player's shared fleets with all that was counted of them, and their own tries. */
export function eraseHunts(writer: PrismaClient, playerId: string): Statements {
  return [
    // In the order in which the end of a hunt locks them.
    writer.hunter.deleteMany({ where: { OR: [{ playerId }, { hunt: { makerId: playerId } }] } }),
    writer.$executeRaw`
      DELETE FROM "Tally" WHERE "statistic" = ${HUNT_STATISTICS.places}
      AND "ruleset" IN (SELECT "id" FROM "Hunt" WHERE "makerId" = ${playerId})`,
    writer.hunt.deleteMany({ where: { makerId: playerId } }),
  ];
}

/** The fleets that can be hunted, and who has hunted which. */
export class HuntTable {
  constructor(private readonly database: DatabaseConnection) {}

  async find(id: string): Promise<StoredHunt | undefined> {
    const row = await this.database.reader.hunt.findUnique({ where: { id } });
    if (!row) return undefined;
    const { version, secret, par } = row;
    const settings = readSettings({ json: row.settings, version }) as StoredHunt['settings'];
    return { settings, events: readEvents({ json: row.events, version }, settings), secret, par };
  }

  /** Does nothing if there is one with its id. */
  async add({ settings, events, secret, par }: StoredHunt, now: number): Promise<void> {
    const { id, makerId } = settings.hunt;
    const stored = { version: FORMAT_VERSION, settings: JSON.stringify(settings), events: JSON.stringify(events) };
    const data = { id, makerId, ...stored, secret, par, createdAt: new Date(now), seenAt: new Date(0) };
    await this.database.write([this.database.writer.hunt.createMany({ data })]).catch(unlessConflict);
  }

  /** Newest first, each with how many have a score. */
  async madeBy(makerId: string, take?: number): Promise<{ hunt: string; createdAt: number; finished: number }[]> {
    const { reader } = this.database;
    const hunts = await reader.hunt.findMany({
      where: { makerId },
      select: { id: true, createdAt: true },
      orderBy: { createdAt: 'desc' },
      take,
    });
    const counts = await reader.hunter.groupBy({
      by: ['huntId'],
      where: { hunt: { makerId, createdAt: { gte: hunts.at(-1)?.createdAt } }, score: { not: null } },
      _count: true,
    });
    return hunts.map(({ id, createdAt }) => ({
      hunt: id,
      createdAt: createdAt.getTime(),
      finished: counts.find(({ huntId }) => huntId === id)?._count ?? 0,
    }));
  }

  hunter(huntId: string, playerId: string): Promise<HunterRow | null> {
    return this.database.reader.hunter.findUnique({ where: { huntId_playerId: { huntId, playerId } } });
  }

  async addHunter(hunter: Omit<HunterRow, 'endedAt' | 'score' | 'answerId'>): Promise<void> {
    await this.database.write([this.database.writer.hunter.createMany({ data: hunter })]).catch(unlessConflict);
  }

  countHunters(huntId: string): Promise<number> {
    return this.database.reader.hunter.count({ where: { huntId } });
  }

  async setAnswer(huntId: string, playerId: string, answerId: string): Promise<void> {
    await this.database.write([
      this.database.writer.hunter.updateMany({ where: { huntId, playerId }, data: { answerId } }),
    ]);
  }

  /** Best first, and among equals the earlier. */
  async results(huntId: string): Promise<HuntLine[]> {
    const rows = await this.database.reader.$queryRaw<(Omit<HuntLine, 'bot'> & { bot: boolean })[]>`
      SELECT "playerId" AS "player", "name", "bot", "score" AS "shots", "gameId" AS "game", "answerId" AS "answer"
      FROM "Hunter" JOIN "Player" ON "Player"."id" = "playerId"
      WHERE "huntId" = ${huntId} AND "score" IS NOT NULL ORDER BY "score", "endedAt", "playerId"`;
    return rows.map(({ bot, ...row }) => withShotsAsNumber(bot ? { ...row, bot } : row));
  }

  /** With `isDaily`, the latest date comes first. */
  triesOf(playerId: string, isDaily?: boolean): Promise<HunterRow[]> {
    return this.database.reader.hunter.findMany({ where: { playerId, isDaily }, orderBy: { huntId: 'desc' } });
  }

  /** Results and answers, newest first, for fleets that were made since then. */
  async unseenBy(makerId: string, since: number, take: number): Promise<PlayerState['hunted']> {
    const rows = await this.database.reader.$queryRaw<PlayerState['hunted']>`
      SELECT "huntId" AS "hunt", "name", "score" AS "shots", "answerId" AS "answer"
      FROM "Hunt" JOIN "Hunter" ON "huntId" = "Hunt"."id" JOIN "Player" ON "Player"."id" = "playerId"
      LEFT JOIN "Hunt" AS "Answer" ON "Answer"."id" = "answerId"
      WHERE "Hunt"."makerId" = ${makerId} AND "Hunt"."createdAt" >= ${new Date(since)} AND "score" IS NOT NULL
      AND COALESCE("Answer"."createdAt", "endedAt") > "Hunt"."seenAt"
      ORDER BY COALESCE("Answer"."createdAt", "endedAt") DESC LIMIT ${take}`;
    return rows.map(withShotsAsNumber);
  }

  async markSeen(id: string, now: number): Promise<void> {
    await this.database.write([
      this.database.writer.hunt.updateMany({ where: { id }, data: { seenAt: new Date(now) } }),
    ]);
  }
}
