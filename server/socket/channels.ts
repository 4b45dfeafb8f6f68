import type { Server, Socket } from 'socket.io';
import type { GameKind } from '@/lib/games';
import type { ClientEvents, ServerEvents } from '@/lib/protocol/socket';
import type { Member } from '@/lib/room/member';
import type { Viewer } from '@/lib/seat';
import type { TokenHolder } from '../rooms/rooms';

export interface SocketSeat extends TokenHolder {
  readonly game: string;
  readonly kind: GameKind;
  readonly member: Member;
}

export type GameServer = Server<ClientEvents, ServerEvents, Record<string, never>, SocketSeat>;
export type GameSocket = Socket<ClientEvents, ServerEvents, Record<string, never>, SocketSeat>;

/** The Socket.IO room of all the connections that share one view. */
export function channelOf(game: string, viewer: Viewer): string {
  return `${game}:${viewer}`;
}
