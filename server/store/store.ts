import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { Tally, TallyQuery } from '@/lib/game';
import { REVIEW_VERSION } from '@/lib/reviews';
import { messageOf, StartupError } from '../startup-error';
import { PrismaClient } from './generated/client';
import { GroupCommit } from './group-commit';
import { readJson } from './json';
import { migrate } from './migrate';
import type { Entry, Write, WriteOutcome } from './records';
import { Summaries } from './summaries';
import { writeTogether } from './write';

export const DATABASE_FILE = 'wardroom.db';

function connect(file: string): PrismaClient {
  return new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: `file:${file}` }) });
}

export class Store {
  readonly summaries: Summaries;
  private readonly commits = new GroupCommit((writes) => writeTogether(this.writer, writes));

  /** Two connections, because a read on the writer's would see a transaction that may yet be rolled back. */
  private constructor(
    private readonly writer: PrismaClient,
    private readonly reader: PrismaClient,
  ) {
    this.summaries = new Summaries(writer, reader);
  }

  static async open(dataDir: string, root: string): Promise<Store> {
    const file = join(dataDir, DATABASE_FILE);
    try {
      mkdirSync(dataDir, { recursive: true });
      for (const path of [dataDir, file].filter(existsSync)) accessSync(path, constants.W_OK);
    } catch (error) {
      throw new StartupError(`cannot write to the data folder ${dataDir}: ${messageOf(error)}`);
    }
    try {
      migrate(file, join(root, 'prisma', 'migrations'));
    } catch (error) {
      throw new StartupError(`cannot open the database ${file}: ${messageOf(error)}`);
    }
    const writer = connect(file);
    // In WAL mode the default syncs only at checkpoints, and a power cut would take acknowledged moves with it.
    await writer.$executeRaw`PRAGMA synchronous = FULL`;
    return new Store(writer, connect(file));
  }

  /** Resolves once the write is on disk. After a rejection it may or may not be. */
  append(write: Write): Promise<WriteOutcome> {
    return this.commits.add(write);
  }

  /** Undefined for an unknown game. */
  async settingsOf(id: string): Promise<unknown> {
    const game = await this.reader.game.findUnique({ where: { id }, select: { settings: true, version: true } });
    return game ? readJson(game.settings, game.version) : undefined;
  }

  async entriesAfter(gameId: string, seq: number): Promise<Entry[]> {
    const rows = await this.reader.logEntry.findMany({
      where: { gameId, seq: { gt: seq } },
      omit: { gameId: true },
      orderBy: { seq: 'asc' },
    });
    return rows.map(({ version, events, commandId, at, ...entry }) => ({
      ...entry,
      at: at.getTime(),
      commandId: commandId === null ? null : String(readJson(commandId, version)),
      events: readJson(events, version),
    }));
  }

  async reviewOf(gameId: string): Promise<unknown[] | undefined> {
    const review = await this.reader.review.findUnique({ where: { gameId, version: REVIEW_VERSION } });
    return review ? (JSON.parse(review.findings) as unknown[]) : undefined;
  }

  async keepReview(gameId: string, findings: readonly unknown[]): Promise<void> {
    const review = { gameId, version: REVIEW_VERSION, findings: JSON.stringify(findings) };
    await this.writer.$transaction([this.writer.review.upsert({ where: { gameId }, create: review, update: review })]);
  }

  tallies({ statistics, ruleset }: TallyQuery): Promise<Tally[]> {
    return this.reader.tally.findMany({ where: { statistic: { in: [...statistics] }, ruleset } });
  }

  /** The rulesets with the highest totals of one statistic, highest first. */
  async totalsByRuleset(statistic: string, take: number): Promise<Map<string, number>> {
    const totals = await this.reader.tally.groupBy({
      by: ['ruleset'],
      where: { statistic },
      _sum: { count: true },
      orderBy: [{ _sum: { count: 'desc' } }, { ruleset: 'asc' }],
      take,
    });
    return new Map(totals.map(({ ruleset, _sum }) => [ruleset, _sum.count ?? 0]));
  }

  async ping(): Promise<void> {
    await this.reader.game.findFirst({ select: { id: true } });
  }

  async close(): Promise<void> {
    await this.commits.drained();
    await this.reader.$disconnect();
    await this.writer.$disconnect();
  }
}
