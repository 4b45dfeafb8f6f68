import { createAdapter } from '@socket.io/postgres-adapter';
import type { Pool, PoolClient } from 'pg';
import { Server } from 'socket.io';
import type { Exchange } from './connection';

/** The adapter takes a new connection to listen on when it loses one, but never gives the old one's place back. */
function reclaimEnded(pool: Pool): void {
  const lent = new Set<PoolClient>();
  pool.on('acquire', (client) => lent.add(client)).on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => setImmediate(() => lent.has(client) && client.release(true))),
  );
}

/** A Socket.IO server of its own, with no clients, so that no player's frame can pass through the database. */
export function openExchange(pool: Pool): Exchange & { close(): Promise<void> } {
  reclaimEnded(pool);
  const { sockets: peers } = new Server({ adapter: createAdapter(pool) });
  return {
    send: (topic, message) => void peers.serverSideEmit(topic, message),
    listen: (topic, hear) => void peers.on(topic, (message: unknown) => hear(message as never)),
    async close() {
      // This waits its turn behind the last messages.
      await pool.query('SELECT 1').catch(() => undefined);
      await peers.adapter.close();
      // Not awaited: a listener that was just connecting is never given back.
      void pool.end();
    },
  };
}
