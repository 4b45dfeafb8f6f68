import type { Namespace } from 'socket.io';
import { z } from 'zod';
import { MAX_FOLLOWED_GAMES } from '@/lib/protocol/limits';
import type { ChangesEvents } from '@/lib/protocol/socket';
import { type Room, stageOf } from '@/lib/room/room';
import type { Services } from '../services';

const handshakeSchema = z.object({ games: z.array(z.string()).max(MAX_FOLLOWED_GAMES) });

/** As much of a room as a list of games shows. */
function standingOf(room: Room): string {
  return [stageOf(room), room.progress.awaiting].join();
}

/** Tells a menu when one of its games has moved on. It says nothing that the game's public overview does not, and makes nobody present. */
export function serveChanges(
  namespace: Namespace<Record<string, never>, ChangesEvents>,
  { rooms, jobs, rateLimits, addresses }: Services,
): void {
  namespace.on('connection', (socket) => {
    socket.setMaxListeners(2 * MAX_FOLLOWED_GAMES);
    const games = new Set(handshakeSchema.safeParse(socket.handshake.auth).data?.games);
    void jobs.run(async () => {
      if (games.size === 0) return void socket.disconnect();
      // A client connects again by itself after a closed transport.
      if (await rateLimits.spend('requests', addresses.of(socket.request), games.size)) return void socket.conn.close();
      for (const game of games) {
        const room = await rooms.read(game);
        if (!room || stageOf(room) === 'finished' || !socket.connected) continue;
        // Only for a room that is in memory does this process hear what the others do in it.
        socket.on('disconnect', rooms.cache.hold(game));
        void socket.join(game);
      }
      // Something may have changed before they were followed.
      socket.emit('changed', { games: [...games] });
    });
  });
  rooms.addListener({
    changed(before, after) {
      if (namespace.adapter.rooms.has(after.id) && standingOf(before) !== standingOf(after))
        namespace.to(after.id).emit('changed', { games: [after.id] });
    },
  });
}
