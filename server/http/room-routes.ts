import { z, type ZodType } from 'zod';
import { seatTokenSchema } from '@/lib/protocol/account';
import { commandIdFor } from '@/lib/protocol/input';
import { gameRatingsSchema } from '@/lib/protocol/players';
import {
  answerSchema,
  commandSchema,
  connectSchema,
  type Credentials,
  credentialsSchema,
  guestRuleSchema,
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
  seatOverviewSchema,
  setPublicSchema,
} from '@/lib/protocol/room';
import { refuse, type Result } from '@/lib/refusal';
import { drawToWeigh } from '@/lib/room/computer';
import type { MemberCommand } from '@/lib/room/decide';
import { isAmongStrangers, playerIdOf, type Room, stageOf } from '@/lib/room/room';
import { overviewOf, replayOf } from '@/lib/room/view';
import { isSeat, opponentOf } from '@/lib/seat';
import { findMember, joinGame, takeHandoff, watchGame } from '../rooms/join';
import { hashToken, newGameId, newToken } from '../runtime/secrets';
import type { Services } from '../services';
import {
  type ApiRequest,
  GAME_PATH,
  okSchema,
  type Operation,
  Refused,
  route,
  type Route,
  SEAT_PATH,
  throwIf,
  unwrap,
} from './route';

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
    unwrap(replayOf(await request.roomToShow())),
  ),
  route(
    `GET ${GAME_PATH}/review`,
    { summary: 'The review of a finished game, or how far it has come', reply: reviewSchema },
    async (request, { reviews }) => {
      await request.limit('searches');
      return unwrap(await reviews.of(await request.roomToShow()));
    },
  ),
  route(
    `GET ${GAME_PATH}/ratings`,
    { summary: 'What a ranked game did to its players’ ratings', reply: gameRatingsSchema },
    async (request, { ratings }) => ratings.ofGame(await request.room()),
  ),
  route(
    `GET ${GAME_PATH}/picture`,
    { summary: 'A finished game’s last position', reply: z.string().meta({ format: 'binary' }), image: 'image/png' },
    async (request, { workers }) => {
      await request.limit('pictures');
      const room = await request.room();
      // Caches on the way keep a picture, so not even the hunter is given one.
      if (room.hunt) throw new Refused(refuse('not_in_a_hunt'));
      const replay = unwrap(replayOf(room));
      return request.queued('checks', () => workers.picture(replay));
    },
  ),
];

/** A route that gives its caller a token for the game. */
function connectRoute<Body>(
  role: string,
  operation: Operation<Body>,
  connect: (request: ApiRequest<Body>, services: Services, game: string) => Promise<Result<Credentials>>,
): Route {
  return route(`POST ${GAME_PATH}/connect/${role}`, { ...operation, status: 202 }, async (request, services) => {
    await request.limit('entering');
    return unwrap(await connect(request, services, request.credentials.game));
  });
}

const entering = { player: 'takes', body: connectSchema, reply: credentialsSchema } as const;

const tokenRoutes = [
  connectRoute('player', { summary: 'Take the free seat', ...entering }, async (request, { rooms, blocks }, game) => {
    const [asked, room] = [request.body(), await rooms.read(game)];
    const entrant = await request.entrant(asked, {
      ranked: room?.ranked,
      isAmongStrangers: room !== undefined && isAmongStrangers(room),
    });
    // A seat that was taken before the block is given again to a request that is sent again.
    if (room && !room.seats.player) throwIf(await blocks.refusalIn(room, entrant.caller?.playerId));
    return joinGame(rooms, game, entrant);
  }),
  connectRoute('guest', { summary: 'Watch', ...entering }, async (request, { rooms, blocks, tournaments }, game) => {
    const [asked, room] = [request.body(), await request.room()];
    const entrant = await request.entrant(asked, { isAmongStrangers: isAmongStrangers(room) });
    // A guest's name and greeting reach the chat.
    throwIf(await blocks.refusalIn(room, entrant.caller?.playerId));
    if (entrant.message) throwIf(await tournaments.refusalOfChat(room));
    return watchGame(rooms, game, entrant);
  }),
  connectRoute(
    'device',
    { summary: 'Trade a one-time code for another token of a seat', body: handoffSchema, reply: seatCredentialsSchema },
    (request, services, game) => takeHandoff(services, game, request.body()),
  ),
  connectRoute(
    'me',
    {
      summary: 'Get a token for the seat that you hold',
      player: 'needs',
      body: seatTokenSchema,
      reply: seatCredentialsSchema,
    },
    async (request, { ownGames, presence }) => {
      const [caller, room] = [await request.signedInCaller(), await request.room()];
      const seated = await ownGames.connect(room, caller, request.body().session);
      if (seated.ok && room.tournament) presence.called(room.id, seated.value.seat);
      return seated;
    },
  ),
  route(
    `POST ${SEAT_PATH}/handoff`,
    { summary: 'Get a one-time code for another device', status: 201, reply: handoffCodeSchema },
    async (request, { rooms }) => {
      const sender = await request.player();
      const code = newToken();
      const command = { type: 'beginHandoff', codeHash: hashToken(code), deviceId: sender.deviceId } as const;
      unwrap(await rooms.submit(sender.room.id, sender, command));
      return { code };
    },
  ),
  // Unlike the status, this does not make its caller present: a menu asks it of games that nobody is at.
  route(
    `GET ${SEAT_PATH}/overview`,
    { summary: 'The overview, if the token still works', reply: seatOverviewSchema },
    async (request, services) => ({
      ...overviewOf(unwrap(await findMember(services, request.credentials)).room),
      now: services.jobs.now(),
    }),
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
    const { room } = sender;
    const playerId = playerIdOf(room, sender.member);
    let command = commandOf(sent, room, services);
    // A rematch is a new game.
    const wouldRematch =
      stageOf(room) === 'finished' && (command.type === 'offer' || (command.type === 'answer' && command.accept));
    if (command.type === 'publish' || wouldRematch) await request.requireNoBan(playerId, room.public || !wouldRematch);
    const rival = wouldRematch && isSeat(sender.member) && playerIdOf(room, opponentOf(sender.member));
    if (rival && (await services.sanctions.refusalOfPlay(rival))) throw new Refused(refuse('blocked'));
    if (command.type === 'publish') {
      if (room.isUnlisted) throw new Refused(refuse('unlisted'));
      if (command.message) command = { ...command, message: await request.greeting(playerId, command.message) };
    }
    if (command.type === 'invite' && !sender.room.seats.player) request.requireComputer();
    if (command.type === 'offer' && command.what === 'rematch')
      throwIf(await services.blocks.refusalIn(room, playerId));
    if (command.type === 'offer' && command.what === 'draw' && isSeat(sender.member)) {
      const turn = drawToWeigh(room, sender.member);
      if (turn) {
        const isComputerWinning = await request.queued('checks', () => services.workers.isWinning(room.kind, turn));
        command = { ...command, isComputerWinning };
      }
    }
    return unwrap(await services.rooms.submit(sender.room.id, sender, command, commandIdFor(action, sent.id)));
  });
}

const commandRoutes = [
  route(
    `POST ${GAME_PATH}/decline`,
    { summary: 'Turn a challenge down', player: 'needs', reply: okSchema },
    async (request, { rooms }) => {
      const { playerId } = await request.signedInCaller();
      return unwrap(await rooms.submitSystem(request.credentials.game, { type: 'declineChallenge', playerId }));
    },
  ),
  commandRoute('setpublic', 'List the game in the lobby', setPublicSchema, ({ message }) => ({
    type: 'publish',
    message,
  })),
  commandRoute('invitebot', 'Seat the computer', inviteBotSchema, ({ level }) => ({ type: 'invite', level })),
  commandRoute('guests', 'Keep guests out of the chat, or out of a private game', guestRuleSchema, ({ rule }) => ({
    type: 'setGuestRule',
    rule,
  })),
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
