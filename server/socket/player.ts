import type { Namespace, Server, Socket } from 'socket.io';
import type { PlayerEvents } from '@/lib/protocol/socket';
import { bearerTokenIn, cookiesIn, isFromOwnPage } from '../http/identity';
import { KeyedQueue } from '../runtime/queues';
import { newToken } from '../runtime/secrets';
import type { Services } from '../services';

type PlayerSocket = Socket<Record<string, never>, PlayerEvents>;

const SOCKETS_PER_PLAYER = 100;

function tokenOf({ handshake, request }: PlayerSocket): string | undefined {
  const given: unknown = handshake.auth.token;
  return typeof given === 'string' ? given : (bearerTokenIn(request) ?? cookiesIn(request).token);
}

/** Tells each of a player's pages of their games and challenges. It makes nobody present in a game. */
export function servePlayers(namespace: Namespace<Record<string, never>, PlayerEvents>, services: Services): void {
  const { devices, ownGames, tournamentViews, presence, censor, jobs, rateLimits, addresses } = services;
  const inOrder = new KeyedQueue();
  const socketsOf = (channel: string): PlayerSocket[] =>
    [...(namespace.adapter.rooms.get(channel) ?? [])].flatMap((id) => namespace.sockets.get(id) ?? []);

  function signOut(socket: PlayerSocket): void {
    socket.emit('signed_out');
    socket.disconnect();
  }

  /** In turn for each player, so that an older state never comes after a newer one. */
  function sendState(player: string, to: () => PlayerSocket[]): Promise<void> {
    return inOrder.run(player, async () => {
      const [first] = to();
      const device = first && (await devices.withToken(tokenOf(first) ?? ''));
      if (!device) return;
      const [outline, tournaments] = await Promise.all([ownGames.outline(player), tournamentViews.joinedBy(player)]);
      const state = {
        player,
        name: censor.ownName(device.name),
        ...outline,
        hunted: outline.hunted.map(censor.named),
        tournaments,
      };
      for (const socket of to()) socket.emit('state', state);
    });
  }

  async function admit(socket: PlayerSocket): Promise<void> {
    // A client connects again by itself after a closed transport.
    if (await rateLimits.spend('requests', addresses.of(socket.request))) return void socket.conn.close();
    const token = tokenOf(socket);
    const device = token ? await devices.withToken(token) : undefined;
    if (!socket.connected) return;
    if (!device) return signOut(socket);
    if (rateLimits.enabled && socketsOf(device.playerId).length >= SOCKETS_PER_PLAYER) return void socket.disconnect();
    socket.on('disconnect', devices.watch(device.deviceId));
    socket.on('disconnect', presence.playerConnected(device.playerId, device.bot));
    void socket.join([device.playerId, device.deviceId]);
    await sendState(device.playerId, () => [socket]);
  }

  namespace.on('connection', (socket) => {
    void jobs.run(() =>
      admit(socket).catch((error: unknown) => {
        socket.conn.close();
        throw error;
      }),
    );
  });
  ownGames.on('changed', (player) => {
    if (namespace.adapter.rooms.has(player)) void jobs.run(() => sendState(player, () => socketsOf(player)));
  });
  devices.on('signedOut', (deviceId) => socketsOf(deviceId).forEach(signOut));
}

/** A player counts once, however many tabs they have open, and a script not at all. */
export function countVisitors({ engine }: Pick<Server, 'engine'>, { online }: Services): void {
  engine.on('connection', (connection: Socket['conn']) => {
    const { request } = connection;
    if (isFromOwnPage(request)) connection.once('close', online.connected(cookiesIn(request).player ?? newToken()));
  });
}
