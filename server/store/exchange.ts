import { createAdapter } from '@socket.io/postgres-adapter';
import type { Client, Pool } from 'pg';
import { Server } from 'socket.io';
import type { Bus } from './connection';

/**
 * The adapter takes a new connection whenever listening fails, and never gives the old one back. So it gets no place in
 * a pool, but one connection, which takes the place of the last.
 */
function soleListener(newClient: () => Client): { connect: () => Promise<Client>; release: () => void } {
  let listener: Client | undefined;
  // Without its handler, as the adapter would answer the end with yet another connection.
  const release = (): void => void listener?.removeAllListeners('end').end();
  async function connect(): Promise<Client> {
    release();
    const client = (listener = Object.assign(newClient(), { release }));
    await client.connect();
    return client;
  }
  return { connect, release };
}

/** A Socket.IO server of its own, with no clients, so that no player's frame can pass through the database. */
export function openBus(sender: Pool, newClient: () => Client): Bus & { close(): Promise<void> } {
  const { connect, release } = soleListener(newClient);
  // These two are all that the adapter uses of a pool.
  const pool = { connect, query: sender.query.bind(sender) } as unknown as Pool;
  const { sockets: peers } = new Server({ adapter: createAdapter(pool) });
  return {
    send: (topic, message) => void peers.serverSideEmit(topic, message),
    listen: (topic, hear) => void peers.on(topic, (message: unknown) => hear(message as never)),
    async close() {
      // This waits its turn behind the last messages.
      await sender.query('SELECT 1').catch(() => undefined);
      await peers.adapter.close();
      release();
      void sender.end();
    },
  };
}
