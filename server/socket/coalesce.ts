import type { Socket } from 'socket.io';

/**
 * Sends all that a WebSocket is given in one turn of the event loop with one system call. Engine.IO would make one for
 * each frame, and a round takes four: they would be a fifth of its cost.
 */
export function coalesceWrites(connection: Socket['conn']): void {
  // One that began by polling has since moved to another TCP connection.
  if (connection.transport.name !== 'websocket') return;
  const {
    transport,
    request: { socket: tcp },
  } = connection;
  function release(): void {
    if (transport.readyState !== 'open') return;
    tcp.cork();
    transport.writable = true;
    transport.emit('ready');
    tcp.uncork();
  }
  // Engine.IO drops its buffer once it is sent. One that sat idle is in the old generation, and would keep its frames until a full collection.
  let sent: unknown[] = [];
  connection.on('flush', (buffer: unknown[]) => (sent = buffer)).on('drain', () => (sent.length = 0));

  connection.on('packetCreate', () => {
    if (!transport.writable) return;
    transport.writable = false;
    process.nextTick(release);
  });
}
