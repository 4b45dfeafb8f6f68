import pg from 'pg';

/** A database that has gone quiet must be refused for, and not waited for. */
export const CONNECT_TIMEOUT_MS = 3_000;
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
export const ignore = (): void => undefined;

export function clientOf(connectionString: string): pg.Client {
  return new pg.Client({ connectionString, ...CLIENT_TIMEOUTS }).on('error', ignore);
}

/**
 * A pool that takes a connection back only when it is outside any transaction. Prisma hands one back whatever became of
 * its COMMIT or ROLLBACK, and writes on it would then be acknowledged and never committed.
 */
export function poolOf(connectionString: string, max: number): pg.Pool {
  const onConnect = (client: pg.ClientBase): unknown => client.on('error', ignore).query(SERVER_TIMEOUTS);
  return new pg.Pool({ connectionString, max, onConnect, ...CLIENT_TIMEOUTS })
    .on('error', ignore)
    .on('release', (_error, client) => {
      if (client.getTransactionStatus() !== 'I') void client.end();
    });
}
