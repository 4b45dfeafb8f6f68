import type { Server as HttpServer } from 'node:http';
import { Server, type ExtendedError } from 'socket.io';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import { parseInput } from '@/lib/protocol/parse';
import { handshakeSchema } from '@/lib/protocol/socket';
import { refuse, type Refusal } from '@/lib/refusal';
import type { Room } from '@/lib/room/room';
import { viewOf } from '@/lib/room/view';
import { opponentOf, SEATS } from '@/lib/seat';
import { errorBodyOf } from '../english';
import { findSeat } from '../rooms/seating';
import type { Services } from '../services';
import { channelOf, type GameServer, type GameSocket } from './channels';
import { answerEvents } from './client-events';
import { framesOnChange, framesOnConnect, type Frame } from './frames';
import { sendLobbyNotices } from './lobby-notices';

/** Together these notice a dead connection within 8 s. */
const HEARTBEAT = { pingInterval: 3_000, pingTimeout: 5_000 };

function send(to: Pick<GameSocket, 'emit'> | ReturnType<GameServer['to']>, frames: readonly Frame[]): void {
  // The emitter's types cannot follow a union of events, each with its own payload.
  const emitter: { emit(name: string, payload: unknown): boolean } = to;
  for (const [name, payload] of frames) emitter.emit(name, payload);
}

function handshakeError(refusal: Refusal): ExtendedError {
  const body = errorBodyOf(refusal);
  return Object.assign(new Error(body.error), { data: body });
}

async function admit({ rooms }: Services, socket: GameSocket): Promise<Refusal | null> {
  const ticket = parseInput(handshakeSchema, socket.handshake.auth);
  const seated = ticket.ok ? await findSeat(rooms, ticket.value) : ticket;
  if (!seated.ok) return seated;
  socket.data = { game: seated.value.room.id, seat: seated.value.seat };
  return null;
}

async function welcome({ rooms, presence }: Services, socket: GameSocket): Promise<void> {
  const { game, seat } = socket.data;
  const room = await rooms.read(game);
  if (!room || !socket.connected) return;
  // No await from here on: a change must come either in this view or after it.
  void socket.join(channelOf(socket.data));
  presence.connected(game, seat);
  socket.on('disconnect', () => presence.disconnected(game, seat));
  send(socket, framesOnConnect(viewOf(room, seat), { present: presence.in(room) }));
}

function broadcast(io: GameServer, { presence }: Services, before: Room, after: Room): void {
  for (const seat of SEATS) {
    const channel = channelOf({ game: after.id, seat });
    if (!io.sockets.adapter.rooms.has(channel)) continue;
    const frames = framesOnChange(viewOf(before, seat), viewOf(after, seat), { present: presence.in(after) });
    send(io.to(channel), frames);
  }
}

export function socketDoor(services: Services, http: HttpServer): GameServer {
  const { rooms, presence, lobby, logger } = services;
  const io: GameServer = new Server(http, { ...HEARTBEAT, serveClient: false, cors: { origin: '*' } });

  io.use((socket, next) => {
    void admit(services, socket)
      .catch((error: unknown) => {
        logger.error({ err: error }, 'a handshake failed');
        return refuse('try_again');
      })
      .then((refusal) => next(refusal ? handshakeError(refusal) : undefined));
  });

  io.on('connection', (socket) => {
    answerEvents(services, socket);
    welcome(services, socket).catch((error: unknown) => {
      logger.error({ err: error }, 'a connection could not be given its game');
      // Clients reconnect by themselves after a closed transport, but not after disconnect().
      socket.conn.close();
    });
  });

  rooms.watch({ changed: (before, after) => broadcast(io, services, before, after) });
  for (const event of ['joined', 'left'] as const) {
    presence.on(event, (game, seat) => io.to(channelOf({ game, seat: opponentOf(seat) })).emit(event, { seat }));
  }
  sendLobbyNotices(lobby, io.of(LOBBY_NAMESPACE));
  return io;
}
