import { Hono } from 'hono';
import type { BattleshipMove } from '@/lib/battleship/events';
import type { CheckersMove } from '@/lib/checkers/events';
import { recordOfView } from '@/lib/checkers/pdn/of-table';
import { writeGame } from '@/lib/checkers/pdn/write';
import type { GameKind } from '@/lib/games';
import { type BattleshipView, moveOf, setMapSchema, shootSchema } from '@/lib/protocol/battleship';
import { battleshipStatusOf } from '@/lib/protocol/battleship-status';
import { checkersMoveOf, checkersStatusOf, type CheckersView, moveRequestSchema } from '@/lib/protocol/checkers';
import { statusQuerySchema } from '@/lib/protocol/status';
import { refuse } from '@/lib/refusal';
import { viewerOf } from '@/lib/room/member';
import { type RoomView, viewOf } from '@/lib/room/view';
import type { AuthenticatedMember } from '../rooms/seating';
import type { Services } from '../services';
import { accepted, type Api, bodyOf, type Call, commandIdFor, memberIn, playerIn, queryOf, Refused } from './request';

const STATUS_OF: Readonly<Record<GameKind, (view: RoomView, now: number) => object>> = {
  battleship: (view, now) => battleshipStatusOf(view as BattleshipView, now),
  checkers: (view, now) => checkersStatusOf(view as CheckersView, now),
};

export function playRoutes(services: Services): Api {
  const { rooms, computer, longPolls: changes, presence } = services;
  const api: Api = new Hono();

  async function playerOf(kind: GameKind, call: Call): Promise<AuthenticatedMember> {
    const sender = await playerIn(services, call);
    if (sender.room.kind !== kind) throw new Refused(refuse('not_in_this_game'));
    return sender;
  }

  /** Lets the computer commit first, so that a script is never told "pending" on its account. */
  async function play(
    sender: AuthenticatedMember,
    move: BattleshipMove | CheckersMove,
    id?: string | null,
  ): Promise<string> {
    await computer.settled(sender.room.id);
    return accepted(await rooms.submit(sender.room.id, sender, { type: 'play', move }, id));
  }

  api.get('/games/:game/:session', async (call) => {
    let { room, member } = await memberIn(services, call);
    const { after, wait } = queryOf(call, statusQuerySchema);
    if (after === room.seq) {
      await changes.after(room.id, after, wait * 1_000, call.req.raw.signal);
      ({ room, member } = await memberIn(services, call));
    }
    return call.json(STATUS_OF[room.kind](viewOf(room, viewerOf(member)), presence.in(room).now));
  });

  api.post('/games/:game/:session/setmap', async (call) => {
    const sender = await playerOf('battleship', call);
    const fleet = bodyOf(call, setMapSchema);
    if (Array.isArray(fleet)) return call.json(await play(sender, { type: 'map', map: fleet }), 202);
    const { id, ...placed } = fleet;
    return call.json(await play(sender, { type: 'place', ...placed }, commandIdFor('setmap', id)), 202);
  });

  api.post('/games/:game/:session/shoot', async (call) => {
    const sender = await playerOf('battleship', call);
    const shot = bodyOf(call, shootSchema);
    return call.json(await play(sender, moveOf(shot), shot.id), 202);
  });

  api.post('/games/:game/:session/move', async (call) => {
    const sender = await playerOf('checkers', call);
    const move = bodyOf(call, moveRequestSchema);
    return call.json(await play(sender, checkersMoveOf(move), move.id), 202);
  });

  api.get('/games/:game/:session/pdn', async (call) => {
    const { room } = await memberIn(services, call);
    if (room.kind !== 'checkers') throw new Refused(refuse('not_in_this_game'));
    return call.json({ pdn: writeGame(recordOfView(viewOf(room, 'guest') as CheckersView, true)) });
  });

  return api;
}
