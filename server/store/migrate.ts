import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

/** Prisma's own table, so that its tools accept a database that was migrated here. */
const MIGRATIONS_TABLE = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

function applyMissing(database: Database.Database, folder: string): void {
  const known = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  database.exec(MIGRATIONS_TABLE);
  const applied = database.prepare<[], string>('SELECT migration_name FROM _prisma_migrations').pluck().all();
  const foreign = applied.find((name) => !known.includes(name));
  if (foreign) throw new Error(`it was written by a newer version of Wardroom (migration ${foreign})`);

  const record = database.prepare(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES (?, ?, ?, current_timestamp, 1)`,
  );
  for (const name of known.filter((migration) => !applied.includes(migration))) {
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
    database.exec(sql);
    record.run(randomUUID(), createHash('sha256').update(sql).digest('hex'), name);
  }
}

/** Applies the committed SQL, all or none. Prisma's migration engine is a download, which start-up must not need. */
export function migrate(file: string, folder: string): void {
  const database = new Database(file);
  try {
    database.pragma('journal_mode = WAL');
    // Rebuilding a table must not cascade, and SQLite ignores this pragma inside a transaction.
    database.pragma('foreign_keys = OFF');
    database.transaction(applyMissing).immediate(database, folder);
  } finally {
    database.close();
  }
}
