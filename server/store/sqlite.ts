import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Database from 'better-sqlite3';
import { Queues } from '../queues';
import { messageOf, StartupError } from '../startup-error';
import { atomically, CLIENT_OPTIONS, type Connection } from './connection';
import { PrismaClient } from './generated/sqlite/client';
import { APPLIED_MIGRATIONS, migrationsTable, missingMigrations } from './migrations';

export const DATABASE_FILE = 'wardroom.db';
/** SQLite waits for another program's lock without letting anything else run. */
const LOCK_WAIT_MS = 250;

function migrate(database: Database.Database, folder: string): void {
  database.pragma('journal_mode = WAL');
  // Rebuilding a table must not cascade, and SQLite ignores this pragma inside a transaction.
  database.pragma('foreign_keys = OFF');
  database
    .transaction(() => {
      database.exec(migrationsTable('DATETIME'));
      for (const sql of missingMigrations(folder, database.prepare<[], { name: string }>(APPLIED_MIGRATIONS).all()))
        database.exec(sql);
    })
    .immediate();
}

function openMigrated(dataDir: string, root: string): Database.Database {
  const file = join(dataDir, DATABASE_FILE);
  try {
    mkdirSync(dataDir, { recursive: true });
    for (const path of [dataDir, file].filter(existsSync)) accessSync(path, constants.W_OK);
  } catch (error) {
    throw new StartupError(`cannot write to the data folder ${dataDir}: ${messageOf(error)}`);
  }
  let database: Database.Database | undefined;
  try {
    migrate((database = new Database(file)), join(root, 'prisma/migrations'));
    return database;
  } catch (error) {
    database?.close();
    throw new StartupError(`cannot open the database ${file}: ${messageOf(error)}`);
  }
}

export async function connectToSqlite(dataDir: string, root: string): Promise<Connection> {
  const direct = openMigrated(dataDir, root);
  // Every read of a room asks this, and through Prisma it would cost fifty times as much.
  const lastSeq = direct
    .prepare<[string], number | null>('SELECT max("seq") FROM "LogEntry" WHERE "gameId" = ?')
    .pluck();
  const connect = (): PrismaClient =>
    new PrismaClient({
      ...CLIENT_OPTIONS,
      adapter: new PrismaBetterSqlite3({ url: `file:${direct.name}`, timeout: LOCK_WAIT_MS }),
    });
  const [writer, reader] = [connect(), connect()];
  // In WAL mode the default syncs only at checkpoints, and a power cut would take acknowledged moves with it.
  await writer.$executeRaw`PRAGMA synchronous = FULL`;
  // A game in play writes the same page again and again, and each checkpoint copies it once.
  await writer.$queryRaw`PRAGMA wal_autocheckpoint = 8000`;

  const turns = new Queues();

  async function close(): Promise<void> {
    direct.close();
    await reader.$disconnect();
    await writer.$disconnect();
  }
  return {
    dialect: 'sqlite',
    writer,
    // In turn, or a statement could land inside a transaction that is open on the same connection.
    write: (statements) => turns.run('', () => atomically(writer, statements)),
    reader,
    endsAt: (gameId, seq) => lastSeq.get(gameId) === seq,
    exchange: null,
    close,
  };
}

/** From one snapshot, while the server goes on writing. It never writes over a file that holds anything. */
export function backUp(dataDir: string, target: string): void {
  const database = new Database(join(dataDir, DATABASE_FILE), { fileMustExist: true });
  try {
    database.pragma('synchronous = FULL');
    database.prepare('VACUUM INTO ?').run(target);
  } finally {
    database.close();
  }
}
