import type { Server, Socket } from 'socket.io';

type Connection = Socket['conn'];

const SAMPLES = 3;
const roundTrips = new WeakMap<Connection, number[]>();

/** Times what every Socket.IO client answers by itself: the opening packet, and then each ping. */
export function measureLag({ engine }: Pick<Server, 'engine'>): void {
  engine.on('connection', (connection: Connection) => {
    let sentAt = performance.now();
    function note(): void {
      roundTrips.set(connection, [performance.now() - sentAt, ...(roundTrips.get(connection) ?? [])].slice(0, SAMPLES));
    }
    connection.once('data', note).on('heartbeat', note);
    connection.on('packetCreate', ({ type }: { type: string }) => {
      if (type === 'ping') sentAt = performance.now();
    });
  });
}

/** The median of the latest round trips, in milliseconds. */
export function lagOf(connection: Connection): number {
  const sorted = (roundTrips.get(connection) ?? []).toSorted((a, b) => a - b);
  return sorted[Math.floor((sorted.length - 1) / 2)] ?? 0;
}
