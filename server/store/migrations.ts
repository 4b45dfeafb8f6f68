import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// Prisma's migration engine is a download, which start-up must not need. So the committed SQL is applied directly, and
// recorded in Prisma's own table, so that its tools accept the database.

export function migrationsTable(timeType: string): string {
  return `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" ${timeType},
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" ${timeType},
  "started_at" ${timeType} NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;
}

export const APPLIED_MIGRATIONS = 'SELECT migration_name AS name FROM _prisma_migrations';

/** The SQL of each migration in `folder` that is still to be applied, with the statement that records it. */
export function missingMigrations(folder: string, applied: readonly { name: string }[]): string[] {
  const known = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  const foreign = applied.find(({ name }) => !known.includes(name));
  if (foreign) throw new Error(`it was written by a newer version of Wardroom (migration ${foreign.name})`);

  return known
    .filter((name) => !applied.some((migration) => migration.name === name))
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return `${sql}
        INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
        VALUES ('${randomUUID()}', '${createHash('sha256').update(sql).digest('hex')}', '${name}', current_timestamp, 1);`;
    });
}
