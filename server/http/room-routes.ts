import { Hono } from 'hono';
import {
  answerSchema,
  commandSchema,
  connectSchema,
  handoffSchema,
  inviteBotSchema,
  lobbyQuerySchema,
  offerRequestSchema,
  setPublicSchema,
} from '@/lib/protocol/room';
import { refuse } from '@/lib/refusal';
import type { MemberCommand } from '@/lib/room/decide';
import type { Room } from '@/lib/room/room';
import { overviewOf, replayOf } from '@/lib/room/view';
import { type AuthenticatedMember, findMember, joinGame, takeHandoff, watchGame } from '../rooms/seating';
import { hashToken, newGameId, newToken } from '../rooms/tokens';
import type { Services } from '../services';
import {
  accepted,
  addressOf,
  type Api,
  bodyOf,
  type Call,
  commandIdFor,
  limit,
  playerIn,
  queryOf,
  Refused,
} from './request';

export function roomRoutes(services: Services): Api {
  const { rooms, lobby, presence, reviews } = services;
  const api: Api = new Hono();

  api.get('/games', async (call) => call.json(await lobby.open(queryOf(call, lobbyQuerySchema))));
  api.get('/games/live', async (call) => call.json(await lobby.live(queryOf(call, lobbyQuerySchema))));

  async function roomIn(call: Call): Promise<Room> {
    const room = await rooms.read(call.req.param('game') ?? '');
    if (!room) throw new Refused(refuse('no_such_game'));
    return room;
  }

  api.get('/games/:game', async (call) => call.json(overviewOf(await roomIn(call))));

  api.get('/games/:game/replay', async (call) => call.json(accepted(replayOf(await roomIn(call)))));

  api.get('/games/:game/review', async (call) => {
    await limit(services, 'layouts', addressOf(call));
    return call.json(accepted(await reviews.of(await roomIn(call))));
  });

  for (const [role, enter] of Object.entries({ player: joinGame, guest: watchGame })) {
    api.post(`/games/:game/connect/${role}`, async (call) => {
      await limit(services, 'entering', addressOf(call));
      return call.json(accepted(await enter(rooms, call.req.param('game'), bodyOf(call, connectSchema))), 202);
    });
  }

  api.post('/games/:game/connect/device', async (call) => {
    await limit(services, 'entering', addressOf(call));
    return call.json(accepted(await takeHandoff(rooms, call.req.param('game'), bodyOf(call, handoffSchema))), 202);
  });

  // Unlike the status, this does not make its caller present: a menu asks it of games that nobody is at.
  api.get('/games/:game/:session/overview', async (call) =>
    call.json(overviewOf(accepted(await findMember(rooms, call.req.param())).room)),
  );

  api.post('/games/:game/:session/handoff', async (call) => {
    const sender = await playerIn(services, call);
    const code = newToken();
    accepted(await rooms.submit(sender.room.id, sender, { type: 'beginHandoff', codeHash: hashToken(code) }));
    return call.json({ code }, 201);
  });

  const commands: Record<string, (call: Call, sender: AuthenticatedMember) => MemberCommand> = {
    setpublic: (call) => ({ type: 'publish', ...bodyOf(call, setPublicSchema) }),
    invitebot: (call) => ({ type: 'invite', ...bodyOf(call, inviteBotSchema) }),
    resign: () => ({ type: 'resign' }),
    cancel: () => ({ type: 'cancel' }),
    claim: (_call, { room }) => ({ type: 'claim', awaySince: presence.in(room).awaySince }),
    offer: (call) => ({ type: 'offer', ...bodyOf(call, offerRequestSchema), next: newGameId() }),
    withdraw: () => ({ type: 'withdraw' }),
    answer: (call) => ({ type: 'answer', ...bodyOf(call, answerSchema), next: newGameId() }),
  };
  for (const [action, commandOf] of Object.entries(commands)) {
    api.post(`/games/:game/:session/${action}`, async (call) => {
      const sender = await playerIn(services, call);
      const command = commandOf(call, sender);
      const id = commandIdFor(action, bodyOf(call, commandSchema).id);
      return call.json(accepted(await rooms.submit(sender.room.id, sender, command, id)));
    });
  }

  return api;
}
