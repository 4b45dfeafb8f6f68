import type { Tally, TallyQuery } from '@/lib/game';
import { REVIEW_VERSION } from '@/lib/reviews';
import type { Settings } from '../settings';
import type { Connection, Exchange, Purpose } from './connection';
import type { PrismaClient } from './generated/sqlite/client';
import { GroupCommit } from './group-commit';
import { logReader } from './log-reader';
import { connectToPostgresql } from './postgresql';
import type { StoredEntry, StoredJson, Write, WriteOutcome } from './records';
import { connectToSqlite } from './sqlite';
import { Summaries } from './summaries';
import { writeTogether } from './write';

export class Store {
  readonly summaries: Summaries;
  readonly exchange: Exchange | null;
  readonly warning: string | null;
  private readonly writer: PrismaClient;
  private readonly reader: PrismaClient;
  private readonly commits = new GroupCommit((writes) => writeTogether(this.connection, writes));
  private readonly readLog: ReturnType<typeof logReader>;

  private constructor(private readonly connection: Connection) {
    ({ writer: this.writer, reader: this.reader, exchange: this.exchange, warning: this.warning } = connection);
    this.summaries = new Summaries(connection);
    this.readLog = logReader(this.reader);
  }

  static async open(
    { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
    root: string,
    purpose: Purpose = 'serve',
  ): Promise<Store> {
    return new Store(
      await (databaseUrl ? connectToPostgresql(databaseUrl, root, purpose) : connectToSqlite(dataDir, root, purpose)),
    );
  }

  /** Resolves once the write is on disk. After a rejection it may or may not be. */
  append(write: Write): Promise<WriteOutcome> {
    return this.commits.add(write);
  }

  /** Undefined for an unknown game. */
  async settingsOf(id: string): Promise<StoredJson | undefined> {
    const game = await this.reader.game.findUnique({ where: { id }, select: { settings: true, version: true } });
    return game ? { json: game.settings, version: game.version } : undefined;
  }

  async entriesAfter(gameId: string, seq: number): Promise<StoredEntry[]> {
    return this.connection.endsAt(gameId, seq) ? [] : this.readLog(gameId, seq);
  }

  async reviewOf(gameId: string): Promise<unknown[] | undefined> {
    const review = await this.reader.review.findUnique({ where: { gameId, version: REVIEW_VERSION } });
    return review ? (JSON.parse(review.findings) as unknown[]) : undefined;
  }

  async keepReview(gameId: string, findings: readonly unknown[]): Promise<void> {
    const review = { gameId, version: REVIEW_VERSION, findings: JSON.stringify(findings) };
    await this.connection.write([this.writer.review.upsert({ where: { gameId }, create: review, update: review })]);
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

  /** Reads through one game, log and all: the database can answer while the pages that hold the logs are lost. */
  async ping(): Promise<void> {
    const game = await this.reader.game.findFirst({ select: { id: true, settings: true } });
    if (game) await this.reader.logEntry.aggregate({ where: { gameId: game.id }, _max: { at: true } });
  }

  isDamaged(): boolean {
    return this.connection.isDamaged();
  }

  async close(): Promise<void> {
    await this.commits.drained();
    await this.connection.close();
  }
}
