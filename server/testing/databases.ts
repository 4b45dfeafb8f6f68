import { createHash } from 'node:crypto';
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

export async function openStore(dataDir = temporaryFolder()) {
  const store = await Store.open({ dataDir, databaseUrl: await databaseUrlFor(dataDir) }, ROOT);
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
