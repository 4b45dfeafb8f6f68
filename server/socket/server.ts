import type { Server as HttpServer } from 'node:http';
import { type ExtendedError, type Namespace, Server, type Socket } from 'socket.io';
import { parseInput } from '@/lib/protocol/input';
import { CHANGES_NAMESPACE, LOBBY_NAMESPACE, PLAYER_NAMESPACE, TOURNAMENT_NAMESPACE } from '@/lib/protocol/limits';
import { handshakeSchema } from '@/lib/protocol/socket';
import { type Refusal, refuse } from '@/lib/refusal';
import { viewerOf } from '@/lib/room/events';
import { refusalOfGuest } from '@/lib/room/guests';
import { canBeNotified } from '@/lib/room/notifications';
import type { Room } from '@/lib/room/room';
import { viewOf } from '@/lib/room/view';
import { isSeat, type Viewer, VIEWERS } from '@/lib/seat';
import type { GameApis } from '../games/game-api';
import { SOCKETS_PER_MEMBER } from '../limits/rate-limits';
import { findMember } from '../rooms/join';
import { errorBodyOf } from '../runtime/errors';
import { limitPerTick } from '../runtime/queues';
import type { Services } from '../services';
import { serveChanges } from './changes';
import { answerEvents, channelOf, eventHandlers, type GameServer, type GameSocket, send } from './client-events';
import { compactFrame, framesOnChange, framesOnConnect, initFrame } from './frames';
import { measureLag } from './lag';
import { serveLobby } from './lobby';
import { countVisitors, servePlayers } from './player';
import { serveTournaments } from './tournament';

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

/** Together these notice a dead connection within 9 s. */
const HEARTBEAT = { pingInterval: 5_000, pingTimeout: 4_000 };

/** Connections and their handshakes are let in this many at a time, with other work between, as a whole room may come back at once. */
const ARRIVALS_PER_TICK = 8;

function handshakeError(refusal: Refusal): ExtendedError {
  const body = errorBodyOf(refusal);
  return Object.assign(new Error(body.error), { data: body });
}

async function authenticate(services: Services, socket: GameSocket): Promise<Refusal | null> {
  const { presence, computer, rateLimits, addresses } = services;
  const address = addresses.of(socket.request);
  // One connection can send one handshake after another.
  const tooFast = await rateLimits.spend('requests', address);
  if (tooFast) return tooFast;
  const credentials = parseInput(handshakeSchema, socket.handshake.auth);
  const admitted = credentials.ok ? await findMember(services, credentials.value) : credentials;
  if (!admitted.ok) return admitted;
  const { room, member, tokenHash, deviceId } = admitted.value;
  if (rateLimits.enabled && presence.socketsOf(room.id, member) >= SOCKETS_PER_MEMBER) return refuse('too_busy');
  if (member === 'owner') computer.setClientAddress(room.id, address);
  socket.data = {
    game: room.id,
    kind: room.kind,
    member,
    tokenHash,
    deviceId,
    isCompact: credentials.ok && credentials.value.compact,
  };
  return null;
}

/** A socket counts as in view until it says otherwise. */
function followVisibility(presence: Services['presence'], socket: GameSocket): void {
  const { game, member } = socket.data;
  let lookAway: ReturnType<typeof presence.looking> | undefined;
  function setHidden(isHidden: boolean, milliseconds?: number): void {
    if (isHidden || !socket.connected) lookAway = void lookAway?.(milliseconds);
    else lookAway ??= presence.looking(game, member);
  }
  socket.data.setHidden = setHidden;
  socket.on('disconnect', (reason) => {
    const hasDied = reason === 'ping timeout';
    if (lookAway && hasDied) presence.diedInView(game, member);
    setHidden(true, hasDied ? HEARTBEAT.pingTimeout : 0);
  });
  setHidden(false);
}

async function sendFirstView({ rooms, presence, devices }: Services, socket: GameSocket): Promise<void> {
  const { game, member, tokenHash, deviceId, isCompact } = socket.data;
  if (deviceId) {
    void socket.on('disconnect', devices.watch(deviceId)).join(deviceId);
    // It may have been signed out since the handshake.
    if (!(await devices.isSignedIn(deviceId))) return void socket.conn.close();
  }
  const room = await rooms.read(game);
  if (!socket.connected) return;
  // The seat was reopened since the handshake. The client will connect again, and be refused.
  if (!room?.membersByTokenHash.has(tokenHash) || (!isSeat(member) && refusalOfGuest(room)))
    return void socket.conn.close();
  // No await from here on: a change must come either in this view or after it.
  socket.on('disconnect', presence.connected(game, member)).on('disconnect', rooms.cache.hold(game));
  if (isSeat(member) && (room.tournament ?? canBeNotified(room, member))) followVisibility(presence, socket);
  void socket.join(channelOf(game, viewerOf(member), isCompact));
  send(socket, framesOnConnect(viewOf(room, viewerOf(member)), member, presence.in(room), isCompact));
}

function channelsOf(game: string, viewers: readonly Viewer[]): string[] {
  return viewers.flatMap((viewer) => [channelOf(game, viewer, true), channelOf(game, viewer, false)]);
}

/** Undefined if nobody here is in the channel. */
function listenersIn(io: GameServer, channel: string): Parameters<typeof send>[0] | undefined {
  const listeners = io.sockets.adapter.rooms.get(channel);
  // A player usually has one connection, for which a broadcast is the long way round.
  const only = listeners?.size === 1 ? io.sockets.sockets.get(listeners.values().next().value ?? '') : undefined;
  return listeners && (only ?? io.to(channel));
}

function broadcast(io: GameServer, { presence }: Services, before: Room, after: Room): void {
  if (before.seats.player && !after.seats.player) {
    // First of all, or they would go on to see the next player's secrets.
    const unseated = io.in(channelsOf(after.id, ['player']));
    unseated.emit('unseated', { seq: after.seq });
    unseated.disconnectSockets();
  }
  if (refusalOfGuest(after)) io.in(channelsOf(after.id, ['guest'])).disconnectSockets();
  for (const viewer of VIEWERS) {
    const compact = listenersIn(io, channelOf(after.id, viewer, true));
    const others = listenersIn(io, channelOf(after.id, viewer, false));
    if (!compact && !others) continue;
    const [was, is] = [viewOf(before, viewer), viewOf(after, viewer)];
    if (compact) send(compact, [compactFrame(was, is)]);
    if (others)
      send(
        others,
        framesOnChange(was, is, () => presence.in(after)),
      );
  }
}

/** Everyone gets the game afresh, and whoever was erased from it is put out. */
function resend(io: GameServer, { presence }: Services, room: Room): void {
  const ids = channelsOf(room.id, VIEWERS).flatMap((channel) => [...(io.sockets.adapter.rooms.get(channel) ?? [])]);
  for (const socket of ids.flatMap((id) => io.sockets.sockets.get(id) ?? [])) {
    const member = room.membersByTokenHash.get(socket.data.tokenHash);
    if (member) send(socket, [initFrame(viewOf(room, viewerOf(member)), presence.in(room), socket.data.isCompact)]);
    else socket.disconnect();
  }
}

/** When many guests come at once, as after a restart, each would otherwise be announced to all the others. */
const GATHER_GUESTS_MS = 200;

function tellOfPresence(io: GameServer, { rooms, presence, jobs, logger }: Services): void {
  const gathering = new Set<string>();

  function sendAttendance(game: string, channels: string[]): void {
    rooms.read(game).then(
      (room) => room && io.to(channels).emit('attendance', presence.in(room)),
      (error: unknown) => logger.error({ err: error }, 'attendance could not be sent'),
    );
  }

  for (const event of ['joined', 'left'] as const) {
    presence.on(event, (game, member) => {
      const others = channelsOf(
        game,
        VIEWERS.filter((viewer) => viewer !== member),
      );
      if (!others.some((channel) => io.sockets.adapter.rooms.has(channel))) return;
      if (isSeat(member)) {
        io.to(others).emit(event, { seat: member });
        sendAttendance(game, others);
      } else if (!gathering.has(game)) {
        gathering.add(game);
        setTimeout(() => {
          gathering.delete(game);
          if (!jobs.isStopped) sendAttendance(game, others);
        }, GATHER_GUESTS_MS).unref();
      }
    });
  }
}

function tellOfAnnouncements(namespaces: readonly Namespace[], { announcements }: Services): void {
  for (const namespace of namespaces) {
    namespace.on('connection', (socket) => {
      if (announcements.current) socket.emit('announcement', announcements.current);
    });
    announcements.on('changed', () => namespace.emit('announcement', announcements.current));
  }
}

export function startSocketServer(services: Services, games: GameApis, http: HttpServer): GameServer {
  const { rooms, logger, rateLimits, addresses, metrics } = services;
  const nextInLine = limitPerTick(ARRIVALS_PER_TICK);
  const io: GameServer = new Server(http, {
    ...HEARTBEAT,
    serveClient: false,
    cors: { origin: '*' },
    allowRequest(request, answer) {
      addresses.stripUntrustedHeaders(request);
      void nextInLine()
        .then(() => rateLimits.spend('sockets', addresses.of(request)))
        .then((refusal) => answer(refusal && errorBodyOf(refusal).error, !refusal));
    },
  });
  metrics.gauge('wardroom_sockets', 'Open connections', () => io.engine.clientsCount);

  measureLag(io);
  if (rateLimits.enabled) io.engine.on('connection', closeIfFlooding);

  io.use((socket, next) => {
    void nextInLine()
      .then(() => authenticate(services, socket))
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
    rewritten: (room) => resend(io, services, room),
    // Its id can come back, if the owner's token creates a game again.
    removed: (game) => io.in(channelsOf(game, VIEWERS)).disconnectSockets(),
  });
  services.devices.on('signedOut', (deviceId) => io.in(deviceId).disconnectSockets());
  tellOfPresence(io, services);
  countVisitors(io, services);
  servePlayers(io.of(PLAYER_NAMESPACE), services);
  serveLobby(io.of(LOBBY_NAMESPACE), services);
  serveTournaments(io.of(TOURNAMENT_NAMESPACE), services);
  serveChanges(io.of(CHANGES_NAMESPACE), services);
  tellOfAnnouncements(
    ['/', PLAYER_NAMESPACE, LOBBY_NAMESPACE, TOURNAMENT_NAMESPACE].map((name) => io.of(name)),
    services,
  );
  return io;
}
