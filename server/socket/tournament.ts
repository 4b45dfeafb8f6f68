import { chunk } from '@/lib/arrays';
import type { Namespace } from 'socket.io';
import type { TournamentEvents } from '@/lib/protocol/socket';
import type { TournamentView } from '@/lib/protocol/tournaments';
import type { Services } from '../services';

/** Each push holds the whole standings, so a large tournament's come further apart. */
const PUSH_INTERVAL = { leastMs: 250, perPlayerMs: 8 };
/** So many rows of standings are written to sockets at a time, so that no shot waits for all of them. */
const BATCH = { rows: 2_000, gapMs: 40 };
/** For a change of a player's name, and for word from another process that was lost. */
const RECHECK_MS = 10_000;

/** Works out each change of a tournament once, and sends it to everyone who is looking. */
export function serveTournaments(
  namespace: Namespace<Record<string, never>, TournamentEvents>,
  { tournaments, tournamentViews, jobs, rateLimits, addresses }: Services,
): void {
  /** For each tournament that has readers here: what they were last sent, and whether a push is on its way. */
  const followed = new Map<string, { sent: string; nextAt: number; isDue: boolean }>();

  async function viewOf(id: string): Promise<TournamentView | undefined> {
    const view = await tournamentViews.of(id, 'none');
    return view.ok ? view.value : undefined;
  }

  /** In batches, which have all gone before the next push is due. */
  function push(id: string, view: TournamentView): void {
    const readers = [...(namespace.adapter.rooms.get(id) ?? [])];
    const mostBatches = Math.ceil((view.players * PUSH_INTERVAL.perPlayerMs) / BATCH.gapMs) || 1;
    const size = Math.ceil(Math.max(BATCH.rows / (view.players || 1), readers.length / mostBatches));
    for (const [index, batch] of chunk(readers, size).entries()) {
      const send = (): void => void namespace.to(batch).emit('state', view);
      if (index === 0) send();
      else jobs.after(index * BATCH.gapMs, send);
    }
  }

  function pushSoon(id: string): void {
    const state = followed.get(id);
    if (!namespace.adapter.rooms.has(id)) followed.delete(id);
    else if (state && !state.isDue) {
      state.isDue = true;
      jobs.after(Math.max(0, state.nextAt - jobs.now()), async () => {
        Object.assign(state, { isDue: false, nextAt: jobs.now() + PUSH_INTERVAL.leastMs });
        const view = await viewOf(id);
        if (!view) return namespace.in(id).disconnectSockets();
        const sent = [view.seq, ...view.standings.map(({ name }) => name)].join();
        if (sent !== state.sent) push(id, view);
        Object.assign(state, { sent, nextAt: state.nextAt + view.players * PUSH_INTERVAL.perPlayerMs });
      });
    }
  }

  namespace.on('connection', (socket) => {
    const id: unknown = socket.handshake.auth.tournament;
    void jobs.run(async () => {
      // A client connects again by itself after a closed transport.
      if (await rateLimits.spend('searches', addresses.of(socket.request))) return void socket.conn.close();
      if (typeof id !== 'string' || !socket.connected) return void socket.disconnect();
      void socket.join(id);
      if (!followed.has(id)) followed.set(id, { sent: '', nextAt: 0, isDue: false });
      const view = await viewOf(id).catch((error: unknown) => {
        socket.conn.close();
        throw error;
      });
      if (view) socket.emit('state', view);
      else socket.disconnect();
    });
  });
  tournaments.on('changed', pushSoon);
  jobs.every(RECHECK_MS, () => [...followed.keys()].forEach(pushSoon));
}
