import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { SYNC_INTERVAL_MS } from '@/lib/protocol/limits';
import type { Credentials } from '@/lib/protocol/room';
import type { Acknowledgement } from '@/lib/protocol/socket';
import type { RoomView } from '@/lib/room/view';
import { act, seatTwo } from '@/server/testing/api-client';
import { type Aimed, type BenchClient, FLEET, type OpenGame, Rounds } from './client';

export function connect(url: string, auth: object): Socket {
  return io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
}

function clientOn(socket: Socket, rounds: Rounds): BenchClient {
  return {
    async fire(shot) {
      const answer = (await socket.emitWithAck('shot', { id: String(shot.round), ...shot })) as Acknowledgement;
      if (!answer.ok) throw new Error(answer.error);
    },
    reach: rounds.reach,
    leave: () => socket.disconnect(),
  };
}

export const openRelayGame: OpenGame = async (urls) => {
  const game = randomUUID();
  async function join(url: string): Promise<BenchClient> {
    const [socket, rounds] = [connect(url, { game }), new Rounds()];
    socket.on('connect', () => rounds.hear(1)).on('shot', ({ round }: Aimed) => rounds.hear(round + 1));
    await rounds.reach(1);
    return clientOn(socket, rounds);
  }
  return [await join(urls[0]), await join(urls[1])];
};

export interface WardroomClient extends BenchClient {
  /** From now on it asks whether it is behind, as a page does. */
  keepChecking(): void;
}

/** Places a fleet in a seat, and resolves once the other side has too. */
export async function sitDown(url: string, credentials: Credentials, ships: unknown = FLEET): Promise<WardroomClient> {
  const [socket, rounds] = [connect(url, { ...credentials, compact: true }), new Rounds()];
  let seq = 0;
  socket.onAny((_name, frame: { seq?: number }) => (seq = frame.seq ?? seq));
  socket
    .on('init', ({ round }: RoomView) => rounds.hear(round))
    .on('update', ({ patch }: { patch: { path: string; value: unknown }[] }) => {
      for (const { path, value } of patch) if (path === '/round') rounds.hear(Number(value));
    });
  await act(url, credentials, 'setmap', { ships });
  await rounds.reach(1);
  function keepChecking(): void {
    const checking = setInterval(() => void socket.emit('sync', { seq }, () => undefined), SYNC_INTERVAL_MS);
    socket.on('update', () => checking.refresh()).on('disconnect', () => clearInterval(checking));
  }
  return { ...clientOn(socket, rounds), keepChecking };
}

export async function openWardroomGame(
  urls: readonly [string, string],
  rules = 'standard',
  ships: unknown = FLEET,
): Promise<[WardroomClient, WardroomClient]> {
  const { owner, player } = await seatTwo(urls[0], rules);
  return Promise.all([sitDown(urls[0], owner, ships), sitDown(urls[1], player, ships)]);
}
