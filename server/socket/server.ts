import type { Server as HttpServer } from 'node:http';
import { type ExtendedError, type Namespace, Server, type Socket } from 'socket.io';
import { parseInput } from '@/lib/protocol/input';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import { handshakeSchema, type LobbyEvents } from '@/lib/protocol/socket';
import { type Refusal, refuse } from '@/lib/refusal';
import { viewerOf } from '@/lib/room/events';
import type { Room } from '@/lib/room/room';
import { viewOf } from '@/lib/room/view';
import { isSeat, VIEWERS } from '@/lib/seat';
import type { GameApis } from '../games/game-api';
import { SOCKETS_PER_MEMBER } from '../limits/rate-limits';
import { findMember } from '../rooms/join';
import type { Lobby } from '../rooms/lobby';
import { errorBodyOf } from '../runtime/errors';
import type { Services } from '../services';
import { answerEvents, channelOf, eventHandlers, type GameServer, type GameSocket } from './client-events';
import { coalesceWrites } from './coalesce';
import { framesOnChange, framesOnConnect, type ServerFrame } from './frames';

const WINDOW_MS = 10_000;
/** Well past the rate at which events are refused. */
export const MAX_PACKETS = 3_000;
/** A page sends a handshake once a second while it is told to try again. */
const MAX_HANDSHAKES = 15;
const CONNECT_PACKET = '0';

/** Closes a connection that goes on sending, though even a refusal costs the server something. */
function closeIfFlooding(connection: Socket['conn']): void {
  let [since, packets, handshakes] = [performance.now(), 0, 0];
  connection.on('data', (packet: string | Buffer) => {
    if (performance.now() - since > WINDOW_MS) [since, packets, handshakes] = [performance.now(), 0, 0];
    if (packet[0] === CONNECT_PACKET) handshakes++;
    if (++packets > MAX_PACKETS || handshakes > MAX_HANDSHAKES) connection.close(true);
  });
}

/** Each notice makes every open lobby page ask for the list, so changes are gathered for this long. */
const GATHER_MS = 200;

function sendLobbyNotices(lobby: Lobby, listeners: Pick<Namespace<object, LobbyEvents>, 'emit'>): void {
  let gathering = false;
  lobby.on('changed', () => {
    if (gathering) return;
    gathering = true;
    setTimeout(() => {
      gathering = false;
      listeners.emit('changed');
    }, GATHER_MS).unref();
  });
}

/** Together these notice a dead connection within 9 s. */
const HEARTBEAT = { pingInterval: 5_000, pingTimeout: 4_000 };

function send(to: Pick<GameSocket, 'emit'> | ReturnType<GameServer['to']>, frames: readonly ServerFrame[]): void {
  // The emitter's types cannot follow a union of events, each with its own payload.
  const emitter: { emit(name: string, payload: unknown): boolean } = to;
  for (const [name, payload] of frames) emitter.emit(name, payload);
}

function handshakeError(refusal: Refusal): ExtendedError {
  const body = errorBodyOf(refusal);
  return Object.assign(new Error(body.error), { data: body });
}

async function authenticate(
  { rooms, presence, computer, rateLimits, addresses }: Services,
  socket: GameSocket,
): Promise<Refusal | null> {
  const address = addresses.of(socket.request);
  // One connection can send one handshake after another.
  const tooFast = await rateLimits.spend('requests', address);
  if (tooFast) return tooFast;
  const credentials = parseInput(handshakeSchema, socket.handshake.auth);
  const admitted = credentials.ok ? await findMember(rooms, credentials.value) : credentials;
  if (!admitted.ok) return admitted;
  const { room, member, tokenHash } = admitted.value;
  if (rateLimits.enabled && presence.socketsOf(room.id, member) >= SOCKETS_PER_MEMBER) return refuse('too_busy');
  if (member === 'owner') computer.setClientAddress(room.id, address);
  socket.data = { game: room.id, kind: room.kind, member, tokenHash };
  return null;
}

async function sendFirstView({ rooms, presence }: Services, socket: GameSocket): Promise<void> {
  const { game, member, tokenHash } = socket.data;
  const room = await rooms.read(game);
  if (!socket.connected) return;
  // The seat was reopened since the handshake. The client will connect again, and be refused.
  if (!room?.membersByTokenHash.has(tokenHash)) return void socket.conn.close();
  // No await from here on: a change must come either in this view or after it.
  socket.on('disconnect', presence.connected(game, member)).on('disconnect', rooms.cache.hold(game));
  void socket.join(channelOf(game, viewerOf(member)));
  send(socket, framesOnConnect(viewOf(room, viewerOf(member)), member, presence.in(room)));
}

function broadcast(io: GameServer, { presence }: Services, before: Room, after: Room): void {
  if (before.seats.player && !after.seats.player) {
    // First of all, or they would go on to see the next player's secrets.
    const unseated = io.in(channelOf(after.id, 'player'));
    unseated.emit('unseated', { seq: after.seq });
    unseated.disconnectSockets();
  }
  for (const viewer of VIEWERS) {
    const channel = channelOf(after.id, viewer);
    const listeners = io.sockets.adapter.rooms.get(channel);
    if (!listeners) continue;
    // A player usually has one connection, for which a broadcast is the long way round.
    const only = listeners.size === 1 && io.sockets.sockets.get(listeners.values().next().value ?? '');
    send(
      only || io.to(channel),
      framesOnChange(viewOf(before, viewer), viewOf(after, viewer), () => presence.in(after)),
    );
  }
}

function tellOfPresence(io: GameServer, { rooms, presence, logger }: Services): void {
  for (const event of ['joined', 'left'] as const) {
    presence.on(event, (game, member) => {
      const others = VIEWERS.filter((viewer) => viewer !== member).map((viewer) => channelOf(game, viewer));
      if (!others.some((channel) => io.sockets.adapter.rooms.has(channel))) return;
      if (isSeat(member)) io.to(others).emit(event, { seat: member });
      rooms.read(game).then(
        (room) => room && io.to(others).emit('attendance', presence.in(room)),
        (error: unknown) => logger.error({ err: error }, 'attendance could not be sent'),
      );
    });
  }
}

export function startSocketServer(services: Services, games: GameApis, http: HttpServer): GameServer {
  const { rooms, lobby, logger, rateLimits, addresses, metrics } = services;
  const io: GameServer = new Server(http, {
    ...HEARTBEAT,
    serveClient: false,
    cors: { origin: '*' },
    allowRequest: (request, answer) =>
      void rateLimits
        .spend('sockets', addresses.of(request))
        .then((refusal) => answer(refusal && errorBodyOf(refusal).error, !refusal)),
  });
  metrics.gauge('wardroom_sockets', 'Open connections', () => io.engine.clientsCount);

  io.engine.on('connection', coalesceWrites);
  if (rateLimits.enabled) io.engine.on('connection', closeIfFlooding);

  io.use((socket, next) => {
    void authenticate(services, socket)
      .catch((error: unknown) => {
        logger.error({ err: error }, 'a handshake failed');
        return refuse('try_again');
      })
      .then((refusal) => next(refusal ? handshakeError(refusal) : undefined));
  });

  const handlers = eventHandlers(games);
  io.on('connection', (socket) => {
    answerEvents(services, handlers, socket);
    sendFirstView(services, socket).catch((error: unknown) => {
      logger.error({ err: error }, 'a connection could not be given its game');
      // Clients reconnect by themselves after a closed transport, but not after disconnect().
      socket.conn.close();
    });
  });

  rooms.addListener({
    changed: (before, after) => broadcast(io, services, before, after),
    // Its id can come back, if the owner's token creates a game again.
    removed: (game) => io.in(VIEWERS.map((viewer) => channelOf(game, viewer))).disconnectSockets(),
  });
  tellOfPresence(io, services);
  sendLobbyNotices(lobby, io.of(LOBBY_NAMESPACE));
  return io;
}
