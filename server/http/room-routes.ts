import { Hono } from 'hono';
import { connectSchema, inviteBotSchema, lobbyQuerySchema, setPublicSchema } from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import { overviewOf } from '@/lib/room/view';
import { joinGame } from '../rooms/seating';
import type { Services } from '../services';
import { accepted, bodyOf, queryOf, Refused, seatIn, type Api } from './request';

export function roomRoutes(services: Services): Api {
  const { rooms, lobby } = services;
  const api: Api = new Hono();

  api.get('/games', async (call) => call.json(await lobby.page(queryOf(call, lobbyQuerySchema).page)));

  api.get('/games/:game', async (call) => {
    const room = await rooms.read(call.req.param('game'));
    if (!room) throw new Refused(refuse('no_such_game'));
    return call.json(overviewOf(room));
  });

  api.post('/games/:game/connect/player', async (call) => {
    const request = await bodyOf(call, connectSchema);
    return call.json(accepted(await joinGame(rooms, call.req.param('game'), request)), 202);
  });

  api.post('/games/:game/:session/setpublic', async (call) => {
    const { room, seat } = await seatIn(services, call);
    const { message } = await bodyOf(call, setPublicSchema);
    return call.json(accepted(await rooms.submit(room.id, seat, { type: 'publish', message })));
  });

  api.post('/games/:game/:session/invitebot', async (call) => {
    const { room, seat } = await seatIn(services, call);
    const { level } = await bodyOf(call, inviteBotSchema);
    return call.json(accepted(await rooms.submit(room.id, seat, { type: 'invite', level })));
  });

  return api;
}
