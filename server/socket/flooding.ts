import type { Socket } from 'socket.io';

const WINDOW_MS = 10_000;
/** Well past the rate at which events are refused. */
export const MAX_PACKETS = 3_000;
/** A page knocks once a second while it is told to try again. */
const MAX_HANDSHAKES = 15;
const CONNECT_PACKET = '0';

/** Closes a connection that goes on sending, though even a refusal costs the server something. */
export function closeIfFlooding(connection: Socket['conn']): void {
  let [since, packets, handshakes] = [performance.now(), 0, 0];
  connection.on('data', (packet: string | Buffer) => {
    if (performance.now() - since > WINDOW_MS) [since, packets, handshakes] = [performance.now(), 0, 0];
    if (packet[0] === CONNECT_PACKET) handshakes++;
    if (++packets > MAX_PACKETS || handshakes > MAX_HANDSHAKES) connection.close(true);
  });
}
