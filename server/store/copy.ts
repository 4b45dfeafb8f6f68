import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type Database from 'better-sqlite3';
import type pg from 'pg';
import type { StoredJson } from '@/lib/room/stored';
import { messageOf, StartupError } from '../runtime/errors';
import { KeyedQueue } from '../runtime/queues';
import { entryOf, type LogRow } from './log';
import { clientFor, migrateWithin } from './postgresql';
import type { StoredEntry } from './rows';
import { DATABASE_FILE, openSqlite } from './sqlite';

// Copies a site from SQLite to PostgreSQL, in one transaction.

const BATCH_BYTES = 1_000_000;
/** A server that has only been started leaves rows in these. */
const WRITTEN_AT_START = ['Secret', 'Uptime'];
const MIGRATIONS = '_prisma_migrations';

/** As much of a store as replaying its games needs. */
export interface CopiedGames {
  readonly gameTable: { idsAfter(id: string, take: number): Promise<string[]> };
  settingsOf(id: string): Promise<StoredJson | undefined>;
  entriesAfter(id: string, seq: number): Promise<StoredEntry[]>;
}

export interface Copying {
  readonly dataDir: string;
  readonly url: string;
  readonly root: string;
  /** Told how many rows of a table have been copied so far. */
  readonly onProgress: (table: string, copied: number, rows: number) => void;
  /** Called before the commit, which it prevents by throwing. */
  readonly check: (original: CopiedGames, copy: CopiedGames) => Promise<void>;
}

/** Each after those that it refers to. */
function tablesIn(source: Database.Database): string[] {
  const names = (sql: string, ...values: string[]): string[] =>
    source
      .prepare<string[], string>(sql)
      .pluck()
      .all(...values);
  const withParents = (table: string): string[] => [
    ...names('SELECT "table" FROM pragma_foreign_key_list(?)', table).flatMap(withParents),
    table,
  ];
  const tables = names(
    `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> ?`,
    MIGRATIONS,
  );
  return [...new Set(tables.flatMap(withParents))];
}

async function countIn(target: pg.Client, table: string): Promise<number> {
  const { rows } = await target.query<{ count: string }>(`SELECT count(*) FROM ${target.escapeIdentifier(table)}`);
  return Number(rows[0]?.count);
}

async function requireEmpty(target: pg.Client, tables: readonly string[]): Promise<void> {
  const { rows } = await target.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()',
  );
  for (const { name } of rows) {
    if (name === MIGRATIONS || WRITTEN_AT_START.includes(name)) continue;
    if (!tables.includes(name) || (await countIn(target, name)) > 0)
      throw new Error(`it is not empty: it has ${tables.includes(name) ? 'rows in ' : ''}the table "${name}"`);
  }
  const listening = await target.query(
    `SELECT FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN wardroom'`,
  );
  if (listening.rowCount) throw new Error('a Wardroom is running on it: stop that first');
}

async function copyTable(
  source: Database.Database,
  target: pg.Client,
  table: string,
  { onProgress }: Copying,
): Promise<void> {
  const name = target.escapeIdentifier(table);
  const rows = source.prepare<[], number>(`SELECT count(*) FROM ${name}`).pluck().get() ?? 0;
  let [batch, bytes, copied] = [[] as string[], 0, 0];
  async function send(): Promise<void> {
    await target.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [
      `[${batch.join()}]`,
    ]);
    onProgress(table, (copied += batch.length), rows);
    [batch, bytes] = [[], 0];
  }
  for (const row of source.prepare(`SELECT * FROM ${name}`).iterate()) {
    const json = JSON.stringify(row);
    batch.push(json);
    if ((bytes += json.length) >= BATCH_BYTES) await send();
  }
  if (batch.length > 0) await send();
  const found = await countIn(target, table);
  if (found !== rows) throw new Error(`"${table}" has ${rows} rows, and its copy ${found}`);
}

/** Its queries read alike in both databases, as `select` numbers its values. */
function gamesBy(select: <Row>(sql: string, ...values: (string | number)[]) => Promise<Row[]>): CopiedGames {
  return {
    gameTable: {
      idsAfter: async (after, take) =>
        (
          await select<{ id: string }>('SELECT "id" FROM "Game" WHERE "id" > $1 ORDER BY "id" LIMIT $2', after, take)
        ).map(({ id }) => id),
    },
    settingsOf: async (id) =>
      (await select<StoredJson>('SELECT "settings" AS "json", "version" FROM "Game" WHERE "id" = $1', id))[0],
    entriesAfter: async (id, seq) => {
      const rows = await select<Omit<LogRow, 'at'> & { time: string }>(
        'SELECT "seq", "by", "commandId", "answer", "version", "events", CAST("at" AS TEXT) AS "time" FROM "LogEntry" WHERE "gameId" = $1 AND "seq" > $2 ORDER BY "seq"',
        id,
        seq,
      );
      return rows.map((row) => entryOf({ ...row, at: new Date(row.time.replace(/(\+00:00|Z)?$/, 'Z')) }));
    },
  };
}

async function copyWithin(source: Database.Database, target: pg.Client, copying: Copying): Promise<void> {
  const tables = tablesIn(source);
  await target.query('BEGIN; SET LOCAL statement_timeout = 0');
  await migrateWithin(target, copying.root, () => requireEmpty(target, tables));
  for (const table of WRITTEN_AT_START) await target.query(`DELETE FROM "${table}"`);
  // Rows come in any order, and a game that has a gap is copied as it is.
  await target.query('ALTER TABLE "LogEntry" DISABLE TRIGGER "LogEntry_no_gap"');
  for (const table of tables) await copyTable(source, target, table, copying);
  await target.query('ALTER TABLE "LogEntry" ENABLE TRIGGER "LogEntry_no_gap"; ANALYZE');
  const inTurn = new KeyedQueue();
  await copying.check(
    gamesBy(<Row>(sql: string, ...values: (string | number)[]) =>
      Promise.resolve(source.prepare<(string | number)[], Row>(sql.replace(/\$\d/g, '?')).all(...values)),
    ),
    gamesBy(
      async <Row>(sql: string, ...values: (string | number)[]) =>
        (await inTurn.run('', () => target.query(sql, values))).rows as Row[],
    ),
  );
  await target.query('COMMIT');
}

export async function copyToPostgresql(copying: Copying): Promise<void> {
  const { dataDir, url, root } = copying;
  if (!existsSync(join(dataDir, DATABASE_FILE)))
    throw new StartupError(`there is no ${DATABASE_FILE} in ${dataDir}: name its folder with DATA_DIR`);
  const { database, close } = openSqlite(dataDir, root, 'serve');
  const target = clientFor(url);
  try {
    await target.connect();
    await copyWithin(database, target, copying);
  } catch (error) {
    throw new StartupError(`nothing was copied to that database: ${messageOf(error)}`);
  } finally {
    close();
    await target.end();
  }
}
