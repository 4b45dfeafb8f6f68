import { LRUCache } from 'lru-cache';
import { REVIEW_VERSION } from '@/lib/bot';
import type { StoredJson } from '@/lib/room/stored';
import type { Tally, TallyQuery } from '@/lib/tallies';
import type { Config } from '../config';
import { AdminTable } from './admin-table';
import type { Bus } from './bus';
import { type DatabaseConnection, isCorruption, type Purpose } from './connection';
import { CredentialTable } from './credential-table';
import { GameTable } from './game-table';
import type { PrismaClient } from './generated/sqlite/client';
import { GroupCommit } from './group-commit';
import { HuntTable } from './hunt-table';
import { logReader, statementsFor, writeUnlessConflict } from './log';
import { PlayerTable } from './player-table';
import { PushTable } from './push-table';
import { RatingTable } from './rating-table';
import { ResultTable } from './result-table';
import type { StoredEntry, Write, WriteOutcome } from './rows';
import { connectToSqlite } from './sqlite';
import { TournamentTable } from './tournament-table';
import { UptimeTable } from './uptime-table';

const CORRUPTION_NOTED_MS = 60_000;

export type Log = Pick<Store, 'append' | 'settingsOf' | 'entriesAfter'>;

export class Store {
  readonly gameTable: GameTable;
  readonly playerTable: PlayerTable;
  readonly credentialTable: CredentialTable;
  readonly resultTable: ResultTable;
  readonly ratingTable: RatingTable;
  readonly uptimeTable: UptimeTable;
  readonly pushTable: PushTable;
  readonly huntTable: HuntTable;
  readonly tournamentTable: TournamentTable;
  readonly adminTable: AdminTable;
  readonly bus: Bus | null;
  readonly warning: string | null;
  private readonly writer: PrismaClient;
  private readonly reader: PrismaClient;
  private readonly commits = new GroupCommit(
    (writes) => writeUnlessConflict(this.connection, () => statementsFor(this.writer, writes)),
    ({ gameId, entry }) =>
      this.readLog(gameId, entry.seq - 1).then(
        (later) => later.length > 0,
        () => false,
      ),
  );
  /** Those whose pages were lately found damaged. */
  private readonly corruptGames = new LRUCache<string, true>({ max: 2, ttl: CORRUPTION_NOTED_MS });
  private readonly readLog: ReturnType<typeof logReader>;

  private constructor(private readonly connection: DatabaseConnection) {
    ({ writer: this.writer, reader: this.reader, bus: this.bus, warning: this.warning } = connection);
    this.gameTable = new GameTable(connection);
    this.playerTable = new PlayerTable(connection);
    this.credentialTable = new CredentialTable(connection);
    this.resultTable = new ResultTable(connection, this.playerTable);
    this.ratingTable = new RatingTable(connection);
    this.uptimeTable = new UptimeTable(connection);
    this.pushTable = new PushTable(connection);
    this.huntTable = new HuntTable(connection);
    this.tournamentTable = new TournamentTable(connection);
    this.adminTable = new AdminTable(connection);
    this.readLog = logReader(this.reader);
  }

  static async open(
    { databaseUrl, dataDir }: Pick<Config, 'databaseUrl' | 'dataDir'>,
    root: string,
    purpose: Purpose = 'serve',
  ): Promise<Store> {
    if (!databaseUrl) return new Store(await connectToSqlite(dataDir, root, purpose));
    const { connectToPostgresql } = await import('./postgresql');
    return new Store(await connectToPostgresql(databaseUrl, root, purpose));
  }

  /** Resolves once the write is on disk. After a rejection it may or may not be. */
  append(write: Write): Promise<WriteOutcome> {
    return this.commits.add(write);
  }

  /** Undefined for an unknown game. */
  async settingsOf(id: string): Promise<StoredJson | undefined> {
    const game = await this.reading(id, () =>
      this.reader.game.findUnique({ where: { id }, select: { settings: true, version: true } }),
    );
    return game ? { json: game.settings, version: game.version } : undefined;
  }

  entriesAfter(gameId: string, seq: number): Promise<StoredEntry[]> {
    return this.reading(gameId, () => (this.connection.endsAt(gameId, seq) ? [] : this.readLog(gameId, seq)));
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

  async removeTallies(ruleset: string): Promise<void> {
    await this.connection.write([this.writer.tally.deleteMany({ where: { ruleset } })]);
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

  /**
   * The database can answer while the pages that hold the logs are lost, so this reads through a game. One damaged game
   * must not fail it, or a proxy would take the whole site down for that.
   */
  async ping(): Promise<void> {
    this.corruptGames.purgeStale();
    if (this.corruptGames.size > 1) throw new Error('The database is damaged: run "wardroom check"');
    const readOne = async (order: 'asc' | 'desc'): Promise<void> => {
      const game = await this.reader.game.findFirst({ select: { id: true, settings: true }, orderBy: { id: order } });
      if (game) await this.reader.logEntry.aggregate({ where: { gameId: game.id }, _max: { at: true } });
    };
    await readOne('asc').catch((error: unknown) =>
      isCorruption(error) ? readOne('desc') : Promise.reject(error as Error),
    );
  }

  isDamaged(): boolean {
    return this.connection.isDamaged();
  }

  async close(): Promise<void> {
    await this.commits.drained();
    await this.connection.close();
  }

  private async reading<T>(game: string, read: () => T | Promise<T>): Promise<T> {
    try {
      return await read();
    } catch (error) {
      if (isCorruption(error)) this.corruptGames.set(game, true);
      throw error;
    }
  }
}
