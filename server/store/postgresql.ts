import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { messageOf, StartupError } from '../startup-error';
import { atomically, CLIENT_OPTIONS, type Connection } from './connection';
import { openExchange } from './exchange';
import { PrismaClient } from './generated/postgresql/client';
import { APPLIED_MIGRATIONS, migrationsTable, missingMigrations } from './migrations';

/** Any number will do, if every Wardroom uses the same. */
const MIGRATION_LOCK = 1_805;
/** A database that has gone quiet must be refused for, and not waited for. */
const PATIENCE = {
  connectionTimeoutMillis: 3_000,
  query_timeout: 5_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 5_000,
};
const DATABASE_PATIENCE = {
  // A process that hangs in a transaction must not keep its locks.
  idle_in_transaction_session_timeout: 10_000,
  // Under query_timeout, or a write could go through after its player was told to try again.
  statement_timeout: 4_500,
};

/** A broken connection fails the query that needs it. Unheard, its error would also end the process. */
const ignore = (): void => undefined;

async function migrate(connectionString: string, folder: string): Promise<void> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: PATIENCE.connectionTimeoutMillis });
  client.on('error', ignore);
  await client.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${migrationsTable('TIMESTAMPTZ')}`);
    for (const sql of missingMigrations(folder, (await client.query<{ name: string }>(APPLIED_MIGRATIONS)).rows))
      await client.query(sql);
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
}

function poolOf(connectionString: string, max: number): pg.Pool {
  return new pg.Pool({ connectionString, max, ...PATIENCE, ...DATABASE_PATIENCE })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
}

export async function connectToPostgresql(url: string, root: string): Promise<Connection> {
  try {
    await migrate(url, join(root, 'prisma/postgresql/migrations'));
  } catch (error) {
    throw new StartupError(`cannot open the database that DATABASE_URL names: ${messageOf(error)}`);
  }
  // Both clients are generated from the same models.
  const connect = (max: number): Connection['writer'] =>
    new PrismaClient({
      ...CLIENT_OPTIONS,
      adapter: new PrismaPg(poolOf(url, max), { disposeExternalPool: true }),
    }) as unknown as Connection['writer'];
  const [writer, reader] = [connect(3), connect(5)];
  // With one connection to send on, messages keep their order.
  const exchange = openExchange(poolOf(url, 1), () =>
    new pg.Client({ connectionString: url, ...PATIENCE }).on('error', ignore),
  );
  async function close(): Promise<void> {
    await Promise.all([exchange.close(), reader.$disconnect(), writer.$disconnect()]);
  }
  return {
    dialect: 'postgresql',
    writer,
    write: (statements) => atomically(writer, statements),
    reader,
    endsAt: () => false,
    exchange,
    close,
  };
}
