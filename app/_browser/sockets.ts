import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import { OWN_PAGE_HEADER } from '@/lib/protocol/limits';
import { setAnnouncement } from './site';

const WEBSOCKET_FIRST = ['websocket', 'polling'];

/** `tryAllTransports` acts only on an error, so a network that swallows the WebSocket handshake needs the order turned. */
export function openSocket(namespace: string, options: Partial<ManagerOptions & SocketOptions> = {}): Socket {
  const socket = io(namespace, {
    forceNew: true,
    transports: WEBSOCKET_FIRST,
    tryAllTransports: true,
    extraHeaders: { [OWN_PAGE_HEADER]: '1' },
    reconnectionDelay: 300,
    reconnectionDelayMax: 2_000,
    timeout: 6_000,
    ...options,
  });
  const { opts } = socket.io;
  socket.io.on('error', ({ message }) => {
    if (message === 'timeout')
      opts.transports = opts.transports?.[0] === 'polling' ? WEBSOCKET_FIRST : WEBSOCKET_FIRST.toReversed();
  });
  // Behind a proxy that is not sticky, polling connects and then fails.
  socket.io.on('close', () => (opts.transports = WEBSOCKET_FIRST));
  return socket.on('announcement', setAnnouncement);
}
