import type { ManagerOptions } from 'socket.io-client';

export const SOCKET_OPTIONS: Partial<ManagerOptions> = {
  forceNew: true,
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  reconnectionDelay: 300,
  reconnectionDelayMax: 2_000,
  timeout: 8_000,
};
