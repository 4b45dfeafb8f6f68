import { z, type ZodType } from 'zod';
import { commandIdFor } from '@/lib/protocol/input';
import {
  answerSchema,
  commandSchema,
  connectSchema,
  type Credentials,
  credentialsSchema,
  handoffCodeSchema,
  handoffSchema,
  inviteBotSchema,
  listingSchema,
  liveListingSchema,
  lobbyQuerySchema,
  offerRequestSchema,
  overviewSchema,
  replaySchema,
  reviewSchema,
  seatCredentialsSchema,
  setPublicSchema,
} from '@/lib/protocol/room';
import type { Result } from '@/lib/refusal';
import type { MemberCommand } from '@/lib/room/decide';
import type { Room } from '@/lib/room/room';
import { overviewOf, replayOf } from '@/lib/room/view';
import { findMember, joinGame, takeHandoff, watchGame } from '../rooms/join';
import type { Rooms } from '../rooms/rooms';
import { hashToken, newGameId, newToken } from '../runtime/secrets';
import type { Services } from '../services';
import { GAME_PATH, okSchema, type Operation, route, type Route, SEAT_PATH, unwrap } from './route';

const lobbyRoutes = [
  route(
    'GET /api/games',
    { summary: 'Public games with a free seat', query: lobbyQuerySchema, reply: listingSchema.array() },
    (request, { lobby }) => lobby.open(request.query()),
  ),
  route(
    'GET /api/games/live',
    { summary: 'Public games in play', query: lobbyQuerySchema, reply: liveListingSchema.array() },
    (request, { lobby }) => lobby.live(request.query()),
  ),
];

const publicRoutes = [
  route(`GET ${GAME_PATH}`, { summary: 'What anyone may know of a game', reply: overviewSchema }, async (request) =>
    overviewOf(await request.room()),
  ),
  route(`GET ${GAME_PATH}/replay`, { summary: 'A finished game, whole', reply: replaySchema }, async (request) =>
    unwrap(replayOf(await request.room())),
  ),
  route(
    `GET ${GAME_PATH}/review`,
    { summary: 'The review of a finished game, or how far it has come', reply: reviewSchema },
    async (request, { reviews }) => {
      await request.limit('searches');
      return unwrap(await reviews.of(await request.room()));
    },
  ),
  route(
    `GET ${GAME_PATH}/picture`,
    { summary: 'A finished game’s last position', reply: z.string().meta({ format: 'binary' }), image: 'image/png' },
    async (request, { workers }) => {
      await request.limit('pictures');
      const replay = unwrap(replayOf(await request.room()));
      return request.queued('checks', () => workers.picture(replay));
    },
  ),
];

/** A route that gives its caller a token for the game. */
function connectRoute<Body>(
  role: string,
  operation: Operation<Body>,
  connect: (rooms: Rooms, game: string, body: Body) => Promise<Result<Credentials>>,
): Route {
  return route(`POST ${GAME_PATH}/connect/${role}`, { ...operation, status: 202 }, async (request, { rooms }) => {
    await request.limit('entering');
    return unwrap(await connect(rooms, request.credentials.game, request.body()));
  });
}

const tokenRoutes = [
  connectRoute('player', { summary: 'Take the free seat', body: connectSchema, reply: credentialsSchema }, joinGame),
  connectRoute('guest', { summary: 'Watch', body: connectSchema, reply: credentialsSchema }, watchGame),
  connectRoute(
    'device',
    { summary: 'Trade a one-time code for another token of a seat', body: handoffSchema, reply: seatCredentialsSchema },
    takeHandoff,
  ),
  route(
    `POST ${SEAT_PATH}/handoff`,
    { summary: 'Get a one-time code for another device', status: 201, reply: handoffCodeSchema },
    async (request, { rooms }) => {
      const sender = await request.player();
      const code = newToken();
      unwrap(await rooms.submit(sender.room.id, sender, { type: 'beginHandoff', codeHash: hashToken(code) }));
      return { code };
    },
  ),
  // Unlike the status, this does not make its caller present: a menu asks it of games that nobody is at.
  route(
    `GET ${SEAT_PATH}/overview`,
    { summary: 'The overview, if the token still works', reply: overviewSchema },
    async (request, { rooms }) => overviewOf(unwrap(await findMember(rooms, request.credentials)).room),
  ),
];

/** A route by which a player sends the room a command. */
function commandRoute<Body extends { id?: string | undefined }>(
  action: string,
  summary: string,
  body: ZodType<Body>,
  commandOf: (body: Body, room: Room, services: Services) => MemberCommand,
): Route {
  return route(`POST ${SEAT_PATH}/${action}`, { summary, body, reply: okSchema }, async (request, services) => {
    const sender = await request.player();
    const sent = request.body();
    const command = commandOf(sent, sender.room, services);
    if (command.type === 'invite' && !sender.room.seats.player) request.requireComputer();
    return unwrap(await services.rooms.submit(sender.room.id, sender, command, commandIdFor(action, sent.id)));
  });
}

const commandRoutes = [
  commandRoute('setpublic', 'List the game in the lobby', setPublicSchema, ({ message }) => ({
    type: 'publish',
    message,
  })),
  commandRoute('invitebot', 'Seat the computer', inviteBotSchema, ({ level }) => ({ type: 'invite', level })),
  commandRoute('resign', 'Give the game up', commandSchema, () => ({ type: 'resign' })),
  commandRoute('cancel', 'Call off a game that has not begun', commandSchema, () => ({ type: 'cancel' })),
  commandRoute('claim', 'Stop waiting for an absent opponent', commandSchema, (_body, room, { presence }) => ({
    type: 'claim',
    awaySince: presence.in(room).awaySince,
  })),
  commandRoute('offer', 'Offer a rematch or a draw, or ask to take a move back', offerRequestSchema, ({ what }) => ({
    type: 'offer',
    what,
    next: newGameId(),
  })),
  commandRoute('withdraw', 'Take your own offer back', commandSchema, () => ({ type: 'withdraw' })),
  commandRoute('answer', 'Accept or decline an offer', answerSchema, ({ accept, what }) => ({
    type: 'answer',
    accept,
    what,
    next: newGameId(),
  })),
];

export const ROOM_ROUTES: readonly Route[] = [...lobbyRoutes, ...publicRoutes, ...tokenRoutes, ...commandRoutes];
