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
  connection.on('packetCreate', () => {
    if (!transport.writable) return;
    transport.writable = false;
    process.nextTick(release);
  });
}
