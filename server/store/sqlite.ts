import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Database from 'better-sqlite3';
import { messageOf, StartupError } from '../runtime/errors';
import { KeyedQueue } from '../runtime/queues';
import { atomically, CLIENT_OPTIONS, type DatabaseConnection, type Purpose, type Statements } from './connection';
import { PrismaClient } from './generated/sqlite/client';
import { APPLIED_MIGRATIONS, migrationsTable, missingMigrations } from './migrations';

export const DATABASE_FILE = 'wardroom.db';
const LOCK_FILE = 'wardroom.lock';
/** Longer than a server takes to close, so that a restart may overlap with it. */
const HANDOVER_MS = 5_000;
/** SQLite waits for another program's lock without letting anything else run. */
const LOCK_WAIT_MS = 250;

/** It throws for a database from a newer version. */
function missingIn(database: Database.Database, folder: string): string[] {
  return missingMigrations(folder, database.prepare<[], { name: string }>(APPLIED_MIGRATIONS).all());
}

function migrate(database: Database.Database, folder: string): void {
  database.pragma('journal_mode = WAL');
  // Rebuilding a table must not cascade, and SQLite ignores this pragma inside a transaction.
  database.pragma('foreign_keys = OFF');
  database
    .transaction(() => {
      database.exec(migrationsTable('DATETIME'));
      for (const sql of missingIn(database, folder)) database.exec(sql);
    })
    .immediate();
}

/**
 * Two servers on one file would not hear of each other's players. The lock is SQLite's own, on an empty database, so the
 * system lifts it however the process ends, and a backup does not need it.
 */
function lockFolder(dataDir: string): Database.Database {
  let lock: Database.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true });
    for (const path of [dataDir, join(dataDir, DATABASE_FILE)].filter(existsSync)) accessSync(path, constants.W_OK);
    lock = new Database(join(dataDir, LOCK_FILE), { timeout: HANDOVER_MS });
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock?.close();
    throw new StartupError(
      error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY'
        ? `another Wardroom is using the data folder ${dataDir}: stop it, or choose another folder with DATA_DIR. Several processes need PostgreSQL`
        : `cannot write to the data folder ${dataDir}: ${messageOf(error)}`,
    );
  }
}

interface Opened {
  readonly database: Database.Database;
  readonly close: () => void;
}

/** To `serve`, it locks the folder against any other Wardroom, and brings the tables up to date. */
export function openSqlite(dataDir: string, root: string, purpose: Purpose): Opened {
  const [file, folder] = [join(dataDir, DATABASE_FILE), join(root, 'prisma/migrations')];
  const lock = purpose === 'serve' ? lockFolder(dataDir) : null;
  let database: Database.Database | undefined;
  function close(): void {
    database?.close();
    lock?.close();
  }
  try {
    database = new Database(file, { fileMustExist: purpose === 'inspect' });
    if (purpose === 'serve') migrate(database, folder);
    else missingIn(database, folder);
    return { database, close };
  } catch (error) {
    close();
    throw new StartupError(`cannot open the database ${file}: ${messageOf(error)}`);
  }
}

export async function connectToSqlite(dataDir: string, root: string, purpose: Purpose): Promise<DatabaseConnection> {
  const opened = openSqlite(dataDir, root, purpose);
  return connectionTo(opened).catch((error: unknown) => {
    opened.close();
    throw new StartupError(`cannot open the database ${join(dataDir, DATABASE_FILE)}: ${messageOf(error)}`);
  });
}

async function connectionTo({ database: direct, close: closeFile }: Opened): Promise<DatabaseConnection> {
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
  // SQLite reuses its write-ahead log once that has 4 MB in it. One that a long read has let grow is cut back to this.
  await writer.$queryRaw`PRAGMA journal_size_limit = 4194304`;
  // Or the words of someone who has been erased would stay in the file's unused space.
  await writer.$queryRaw`PRAGMA secure_delete = ON`;
  const turns = new KeyedQueue();

  async function write(statements: Statements): Promise<unknown[]> {
    try {
      return await atomically(writer, statements);
    } catch (error) {
      // Prisma sends no ROLLBACK after a COMMIT that failed, and later writes would join the transaction that is left.
      await writer.$executeRaw`ROLLBACK`.catch(() => undefined);
      throw error;
    }
  }

  function isDamaged(): boolean {
    try {
      return direct.pragma('quick_check(1)', { simple: true }) !== 'ok';
    } catch {
      return true;
    }
  }

  async function close(): Promise<void> {
    await reader.$disconnect();
    await writer.$disconnect();
    closeFile();
  }
  return {
    writer,
    // In turn, or a statement could land inside a transaction that is open on the same connection.
    write: (statements) => turns.run('', () => write(statements)),
    reader,
    endsAt: (gameId, seq) => lastSeq.get(gameId) === seq,
    bus: null,
    warning: null,
    isDamaged,
    dropOldPages: () => turns.run('', () => writer.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`),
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
