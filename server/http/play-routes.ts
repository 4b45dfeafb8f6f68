import { z } from 'zod';
import { statusQuerySchema } from '@/lib/protocol/status';
import { viewerOf } from '@/lib/room/events';
import { playerIdOf, stageOf } from '@/lib/room/room';
import { wouldBeCounted } from '@/lib/room/statistics';
import { viewOf } from '@/lib/room/view';
import type { GameApis, RoomMove } from '../games/game-api';
import type { Services } from '../services';
import { route, type Route, SEAT_PATH, type SeatedSender, unwrap } from './route';

/** Lets the computer commit first, so that a script is never told "pending" on its account. */
export async function playMove(
  { rooms, computer, rateLimits }: Services,
  sender: SeatedSender,
  { move, id }: RoomMove,
): Promise<string> {
  const { room, member, address } = sender;
  const isUncounted = wouldBeCounted(room, member) && !(await rateLimits.hasShare(playerIdOf(room, member), address));
  await computer.settled(room.id);
  return unwrap(await rooms.submit(room.id, sender, { type: 'play', move, isUncounted }, id));
}

export function playRoutes(games: GameApis): Route[] {
  const all = Object.values(games);
  return [
    route(
      `GET ${SEAT_PATH}`,
      {
        summary: 'The status, now or after the next change',
        query: statusQuerySchema,
        reply: z.union(all.map(({ statusSchema }) => statusSchema)),
      },
      async (request, { longPolls, presence }) => {
        let { room, member } = await request.member();
        const { after, wait } = request.query();
        if (after === room.seq) {
          const hosted = member === 'owner' && stageOf(room) === 'waiting' ? [room.id] : [];
          await presence.whileWaiting(hosted, longPolls.after(room.id, after, wait * 1_000, request.signal));
          ({ room, member } = await request.member());
        }
        return games[room.kind].statusOf(viewOf(room, viewerOf(member)), presence.in(room).now);
      },
    ),
    route(
      `POST ${SEAT_PATH}/play`,
      {
        summary: 'Make a move, in any game',
        body: z.union(all.map(({ playSchema }) => playSchema)),
        status: 202,
        reply: z.string(),
      },
      async (request, services) => {
        const sender = await request.player();
        const game = games[sender.room.kind];
        return playMove(services, sender, game.moveFor(request.bodyAs(game.playSchema)));
      },
    ),
  ];
}
