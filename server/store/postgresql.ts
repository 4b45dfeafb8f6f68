import { join } from 'node:path';
import type pg from 'pg';
import { messageOf, StartupError } from '../runtime/errors';
import { PostgresqlBus } from './bus';
import { atomically, CLIENT_OPTIONS, type DatabaseConnection, type Purpose } from './connection';
import { PrismaClient } from './generated/postgresql/client';
import { APPLIED_MIGRATIONS, migrationsTable, missingMigrations } from './migrations';

// The bundler would move plain imports to the top of the program, and a server on SQLite would hold the driver in memory.
const { Client, Pool } = await import('pg');
const { PrismaPg } = await import('@prisma/adapter-pg');

/** A database that has gone quiet must be refused for, and not waited for. */
const CONNECT_TIMEOUT_MS = 3_000;
const CLIENT_TIMEOUTS = {
  connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  query_timeout: 5_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 5_000,
};
/**
 * The first takes the locks from a process that hangs in a transaction. The second is under query_timeout, so that a
 * write which waits for a lock cannot go through after its player was told to try again. They are statements because
 * PgBouncer refuses them as start-up parameters.
 */
const SERVER_TIMEOUTS = 'SET idle_in_transaction_session_timeout = 10000; SET statement_timeout = 4500';

/** A broken connection fails the query that needs it. Unheard, its error would also end the process. */
const ignore = (): void => undefined;

function clientOf(connectionString: string): pg.Client {
  return new Client({ connectionString, ...CLIENT_TIMEOUTS }).on('error', ignore);
}

/**
 * A pool that takes a connection back only when it is outside any transaction. Prisma hands one back whatever became of
 * its COMMIT or ROLLBACK, and writes on it would then be acknowledged and never committed.
 */
function poolOf(connectionString: string, max: number): pg.Pool {
  const onConnect = (client: pg.ClientBase): unknown => client.on('error', ignore).query(SERVER_TIMEOUTS);
  return new Pool({ connectionString, max, onConnect, ...CLIENT_TIMEOUTS })
    .on('error', ignore)
    .on('release', (_error, client) => {
      if (client.getTransactionStatus() !== 'I') void client.end();
    });
}

/** Any number will do, if every Wardroom uses the same. */
const MIGRATION_LOCK = 1_805;
/** SQL_ASCII stores whatever bytes it is given. */
const WHOLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;

/** pg verifies fully under these modes, warns that its next version will not, and knows no `sslrootcert=system`. */
function verifyingFully(url: string): string {
  if (/[?&]uselibpqcompat=true/.test(url)) return url;
  return url
    .replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full')
    .replace(/(?<=[?&])sslrootcert=system(?=&|$)/, 'sslmode=verify-full');
}

async function encodingWarning(client: pg.Client): Promise<string | null> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding ?? '';
  if (WHOLE_ENCODINGS.includes(encoding)) return null;
  const problem = `its encoding is ${encoding}, which cannot hold names and chat in every alphabet`;
  const { rowCount } = await client.query('SELECT FROM "Game" UNION ALL SELECT FROM "Tally" LIMIT 1');
  if (rowCount === 0) throw new Error(`${problem}: make one with "createdb --encoding=UTF8 --template=template0"`);
  return `the database is in use, but ${problem}: move it to a UTF8 database with pg_dump`;
}

/** One connection with no limit on a statement's time. */
export function clientFor(url: string): pg.Client {
  const settings = { connectionString: verifyingFully(url), connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  return new Client(settings).on('error', ignore);
}

async function missingIn(client: pg.Client, root: string): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(APPLIED_MIGRATIONS);
  return missingMigrations(join(root, 'prisma/postgresql/migrations'), rows);
}

/**
 * Brings the tables up to date inside an open transaction, and gives any warning for the host. `first` runs once no
 * other process can do the same.
 */
export async function migrateWithin(
  client: pg.Client,
  root: string,
  first?: () => Promise<void>,
): Promise<string | null> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  await first?.();
  await client.query(migrationsTable('TIMESTAMPTZ'));
  for (const sql of await missingIn(client, root)) await client.query(sql);
  return encodingWarning(client);
}

async function prepare(url: string, root: string, purpose: Purpose): Promise<string | null> {
  const client = clientFor(url);
  await client.connect();
  try {
    if (purpose === 'inspect') return await missingIn(client, root).then(() => null);
    await client.query('BEGIN');
    const warning = await migrateWithin(client, root);
    await client.query('COMMIT');
    return warning;
  } finally {
    await client.end();
  }
}

function startupErrorFor(error: unknown): StartupError {
  const advice = UNTRUSTED_CERTIFICATE.test((error as NodeJS.ErrnoException).code ?? '')
    ? ". If it has a private certificate authority, add sslrootcert=FILE to the address, with that authority's certificate in FILE"
    : '';
  return new StartupError(`cannot open the database that DATABASE_URL names: ${messageOf(error)}${advice}`);
}

export async function connectToPostgresql(given: string, root: string, purpose: Purpose): Promise<DatabaseConnection> {
  const url = verifyingFully(given);
  const warning = await prepare(given, root, purpose).catch((error: unknown) => {
    throw startupErrorFor(error);
  });
  // Both clients are generated from the same models.
  const connect = (max: number): DatabaseConnection['writer'] =>
    new PrismaClient({
      ...CLIENT_OPTIONS,
      adapter: new PrismaPg(poolOf(url, max), { disposeExternalPool: true }),
    }) as unknown as DatabaseConnection['writer'];
  const [writer, reader] = [connect(3), connect(5)];
  const bus = purpose === 'serve' ? new PostgresqlBus(poolOf(url, 1), () => clientOf(url)) : null;
  async function close(): Promise<void> {
    await Promise.all([bus?.close(), reader.$disconnect(), writer.$disconnect()]);
  }
  return {
    writer,
    write: (statements) => atomically(writer, statements),
    reader,
    endsAt: () => false,
    bus,
    warning,
    isDamaged: () => false,
    dropOldPages: () => Promise.resolve(),
    close,
  };
}
