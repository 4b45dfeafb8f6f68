import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { DATABASE_FILE } from '../store/sqlite';
import { Store } from '../store/store';
import { ROOT, temporaryFolder } from './folders';

/** Under `npm run test:cluster`, the address of its PostgreSQL. */
export const POSTGRESQL = process.env.TEST_DATABASE_URL;

export async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

const made = new Map();

/** Each data folder stands for a database of its own, so that the same tests run on both. Undefined for SQLite. */
export async function databaseUrlFor(dataDir) {
  if (!POSTGRESQL) return undefined;
  const name = `test_${createHash('sha256').update(dataDir).digest('hex').slice(0, 16)}`;
  if (!made.has(name)) made.set(name, query(POSTGRESQL, `CREATE DATABASE ${name}`));
  await made.get(name);
  return new URL(name, POSTGRESQL).href;
}

export async function openStore(dataDir = temporaryFolder(), purpose = 'serve') {
  const store = await Store.open({ dataDir, databaseUrl: await databaseUrlFor(dataDir) }, ROOT, purpose);
  onTestFinished(() => store.close());
  return store;
}

/** Runs SQL beside the server, as a host's own tool would. */
export async function runSql(dataDir, sql) {
  if (POSTGRESQL) return (await query(await databaseUrlFor(dataDir), sql)).rows;
  const database = new Database(join(dataDir, DATABASE_FILE));
  try {
    return sql.startsWith('SELECT') ? database.prepare(sql).all() : void database.exec(sql);
  } finally {
    database.close();
  }
}

export const FIXTURES = join(ROOT, 'server/store/fixtures');

/** A database as that release left it, with what the release answered. */
export async function restoredFixture(version) {
  const [folder, dataDir] = [join(FIXTURES, `${version}-${POSTGRESQL ? 'postgresql' : 'sqlite'}`), temporaryFolder()];
  // Lines that begin with a backslash are for psql.
  if (POSTGRESQL) await runSql(dataDir, readFileSync(join(folder, 'dump.sql'), 'utf8').replace(/^\\.*/gm, ''));
  else copyFileSync(join(folder, DATABASE_FILE), join(dataDir, DATABASE_FILE));
  return { dataDir, ...JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) };
}
