import type { Server, Socket } from 'socket.io';
import type { ClientEvents, ServerEvents } from '@/lib/protocol/socket';
import type { Seat } from '@/lib/seat';

export interface SocketSeat {
  readonly game: string;
  readonly seat: Seat;
}

export type GameServer = Server<ClientEvents, ServerEvents, Record<string, never>, SocketSeat>;
export type GameSocket = Socket<ClientEvents, ServerEvents, Record<string, never>, SocketSeat>;

/** The Socket.IO room of all the connections that share one view. */
export function channelOf({ game, seat }: SocketSeat): string {
  return `${game}:${seat}`;
}
