import { isDeepStrictEqual } from 'node:util';
import type { Namespace } from 'socket.io';
import type { Listing } from '@/lib/protocol/room';
import type { ListChange, LobbyEvents, LobbyLists } from '@/lib/protocol/socket';
import { KeyedQueue } from '../runtime/queues';
import type { Services } from '../services';

/** Changes that come close together are told as one. */
const GATHER_MS = 200;
/** Each push is one write for every open lobby page. */
const PUSH_INTERVAL_MS = 1_000;
/** Nothing is announced for a game that drops out of the lobby by time alone. */
const RECHECK_MS = 10_000;

const RECOUNT_MS = 3_000;

const [NOTIFIED, PUSHED] = ['notified', 'pushed'];

/** Gives a function that has `job` run soon, however often it is called, and no more than once in `interval`. */
function throttled(interval: number, job: () => void): () => void {
  let [isDue, lastAt] = [false, -Infinity];
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(
      () => {
        [isDue, lastAt] = [false, performance.now()];
        job();
      },
      Math.max(GATHER_MS, lastAt + interval - performance.now()),
    ).unref();
  };
}

function changeBetween<Row extends Listing>(before: readonly Row[], after: readonly Row[]): ListChange<Row> {
  const earlier = new Map(before.map((row) => [row.game, row]));
  const added = after.filter((row) => !isDeepStrictEqual(earlier.get(row.game), row));
  for (const { game } of after) earlier.delete(game);
  return { added, removed: [...earlier.keys()] };
}

/** Reads each change of the lobby once, and sends it to everyone who is looking. */
export function serveLobby(
  namespace: Namespace<Record<string, never>, LobbyEvents>,
  { lobby, jobs, online }: Services,
): void {
  const inOrder = new KeyedQueue();
  /** What those who get pushes have now. */
  let pushed: LobbyLists = { open: [], live: [] };
  const hasReaders = (): boolean => namespace.adapter.rooms.has(PUSHED);

  async function push(): Promise<void> {
    const [open, live] = await Promise.all([lobby.open({ page: 1 }), lobby.live({ page: 1 })]);
    const change = { open: changeBetween(pushed.open, open), live: changeBetween(pushed.live, live) };
    pushed = { open, live };
    if (Object.values(change).some(({ added, removed }) => added.length + removed.length > 0))
      namespace.to(PUSHED).emit('update', change);
  }

  namespace.on('connection', (socket) => {
    if (socket.handshake.auth.push !== true) return void socket.join(NOTIFIED);
    void jobs.run(() =>
      inOrder.run('', async () => {
        try {
          if (!hasReaders()) await push();
        } finally {
          // If the lists could not be read, the next push puts these right.
          if (socket.connected) {
            void socket.join(PUSHED);
            socket.emit('lists', pushed);
            socket.emit('online', online.count);
          }
        }
      }),
    );
  });

  const pushSoon = throttled(PUSH_INTERVAL_MS, () => void (hasReaders() && jobs.run(() => inOrder.run('', push))));
  lobby.on('changed', pushSoon).on(
    'changed',
    throttled(0, () => namespace.to(NOTIFIED).emit('changed')),
  );
  jobs.every(RECHECK_MS, pushSoon);

  let counted = 0;
  jobs.every(RECOUNT_MS, () => {
    if (online.count !== counted) namespace.to(PUSHED).emit('online', (counted = online.count));
  });
}
