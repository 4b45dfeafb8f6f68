import { stringify } from 'csv-stringify/sync';
import { z, type ZodType } from 'zod';
import { codeSchema } from '@/lib/protocol/account';
import { handoffCodeSchema } from '@/lib/protocol/room';
import {
  switchSchema,
  foundedSchema,
  newTournamentSchema,
  podiumSchema,
  removalSchema,
  tournamentListingSchema,
  tournamentQuerySchema,
  tournamentSchema,
  type TournamentView,
} from '@/lib/protocol/tournaments';
import { UNRATED } from '@/lib/rating/glicko';
import { refuse } from '@/lib/refusal';
import { DAY_MS } from '@/lib/room/limits';
import { gameOf } from '@/lib/room/room';
import { timeControlOf } from '@/lib/room/time-control';
import type { TournamentCommand } from '@/lib/tournament/decide';
import { MAX_WAIT_MS } from '@/lib/tournament/limits';
import { gamesOf } from '@/lib/tournament/tournament';
import type { GameApis } from '../games/game-api';
import { gameIdFor, hashToken, isGameId, newPublicId, newToken } from '../runtime/secrets';
import type { Services } from '../services';
import { isRankable, rulesAskedFor } from './create-routes';
import { bearerTokenIn } from './identity';
import { type ApiRequest, okSchema, Refused, route, type Route, throwIf, unwrap } from './route';
import { GAMES } from '@/lib/games';

const TOURNAMENT_PATH = '/api/tournaments/{tournament}';
/** A device's clock may be this far behind. */
const EARLY_START_MS = 5 * 60_000;
/** A reply with this many games counts as a search. */
const GAMES_PER_SEARCH = 200;
const player = 'needs';

/** The tournament that the path names, by its id or its code. */
async function idIn(request: ApiRequest, { tournaments }: Services): Promise<string> {
  const given = request.parameter('tournament');
  return isGameId(given) ? given : request.tryCode('wrongTournamentCodes', () => tournaments.idWith(given));
}

async function viewFor(request: ApiRequest, services: Services, games?: string): Promise<TournamentView> {
  await request.limit('searches', request.address, 0);
  const view = unwrap(await services.tournamentViews.of(await idIn(request, services), games));
  await request.limit('searches', request.address, Math.floor((view.games.length + view.players) / GAMES_PER_SEARCH));
  return view;
}

function csvOf({ standings, games }: TournamentView): string {
  const gamesBy = new Map(standings.map(({ player }) => [player, [] as typeof games]));
  for (const game of games) if (game.counts) for (const player of game.players) gamesBy.get(player)?.push(game);
  const rows = standings.map(({ rank, player, name, points, tiebreak }) => {
    const played = gamesBy.get(player) ?? [];
    const wins = played.filter(({ winner }) => winner === player).length;
    const draws = played.filter(({ drawn }) => drawn).length;
    return [rank, name, points, tiebreak, wins, draws, played.length - wins - draws, player];
  });
  const columns = ['rank', 'name', 'points', 'tiebreak', 'wins', 'draws', 'defeats', 'player'];
  return stringify([columns, ...rows], { bom: true, escape_formulas: true });
}

function foundingRoute(games: GameApis): Route {
  return route(
    'POST /api/tournaments',
    { summary: 'Create a tournament', player, body: newTournamentSchema, status: 201, reply: foundedSchema },
    async (request, { tournaments, jobs, sanctions, censor }) => {
      const { playerId, token } = await request.changingAccount();
      await request.limit('newTournaments');
      await request.requireNoBan(playerId);
      throwIf(await sanctions.refusalOfWords(playerId));
      const asked = request.body();
      const name = censor.ownName(asked.name);
      const { format, bots, ranked, startsAt = null } = asked;
      const ahead = (startsAt ?? jobs.now()) - jobs.now();
      if (ahead < -EARLY_START_MS || ahead > MAX_WAIT_MS)
        throw new Refused(refuse('start_out_of_range', { days: MAX_WAIT_MS / DAY_MS }));
      const rules = await rulesAskedFor(games, request);
      const game = { ...timeControlOf(asked), series: null, ...rules, ...(ranked && { ranked }) };
      if (ranked && !isRankable(game)) throw new Refused(refuse('not_rankable'));
      const { levels } = GAMES[game.kind];
      if (asked.levels.some((level) => !levels.includes(level)))
        throw new Refused(refuse('unknown_level', { levels: levels.join(', ') }));
      const id = asked.id === undefined ? newPublicId() : gameIdFor(`tournament ${token} ${asked.id}`);
      throwIf(await tournaments.refusalOfAnother(playerId, id));
      const length = {
        minutes: (format === 'arena' && asked.minutes) || null,
        rounds: (format === 'swiss' && asked.rounds) || null,
      };
      const founding = { id, name, format, ...length, startsAt, public: asked.public, bots, game };
      return tournaments.found(founding, playerId, asked.levels);
    },
  );
}

/** The reply waits for what follows from the command, such as the first round's games. */
function commandRoute<Body>(
  action: string,
  operation: { readonly summary: string; readonly body?: ZodType<Body> },
  commandOf: (request: ApiRequest<Body>) => TournamentCommand,
): Route {
  return route(
    `POST ${TOURNAMENT_PATH}/${action}`,
    { ...operation, player, reply: okSchema },
    async (request, services) => {
      const { playerId } = await request.changingAccount();
      const id = await idIn(request, services);
      unwrap(await services.tournaments.submit(id, playerId, commandOf(request)));
      await services.jobs.run(() => services.director.step(id));
      return 'ok';
    },
  );
}

const joinRoute = route(
  `POST ${TOURNAMENT_PATH}/join`,
  { summary: 'Join, or come back', player, reply: okSchema },
  async (request, services) => {
    const { tournaments, profiles, blocks } = services;
    const { playerId, name, bot } = await request.changingAccount();
    const id = await idIn(request, services);
    await request.requireNoBan(playerId);
    const { tournament } = (await tournaments.read(id)) ?? {};
    if (!tournament) throw new Refused(refuse('no_such_tournament'));
    throwIf(await tournaments.refusalOfAnother(playerId, id));
    throwIf(await blocks.refusalOf(playerId, [tournament.organiser]));
    const pool = gameOf(tournament.game).poolOf(tournament.game.ruleset) ?? '';
    const { rating } = (await profiles.brief({ id: playerId, name, bot })).ratings[pool] ?? UNRATED;
    const isScript = bearerTokenIn(request.incoming) !== undefined;
    // A forfeit that the player is coming back from may not have been collected yet.
    if (gamesOf(tournament, playerId).at(-1)?.end === null) await services.director.step(id);
    unwrap(await tournaments.submit(id, playerId, { type: 'join', rating, isBot: bot, isScript }));
    return 'ok';
  },
);

const ORGANISER_ROUTES = [
  commandRoute('start', { summary: 'Start the tournament' }, () => ({ type: 'start' })),
  commandRoute('end', { summary: 'End it now' }, () => ({ type: 'stop' })),
  commandRoute('hold', { summary: 'Pair nobody for now' }, () => ({ type: 'hold', isHeld: true })),
  commandRoute('resume', { summary: 'Pair again' }, () => ({ type: 'hold', isHeld: false })),
  commandRoute('remove', { summary: 'Remove a player', body: removalSchema }, (request) => ({
    type: 'remove',
    player: request.body().player,
  })),
  commandRoute('entry', { summary: 'Let new players in, or keep them out', body: switchSchema }, (request) => ({
    type: 'setEntry',
    isOn: request.body().on,
  })),
  commandRoute('chat', { summary: 'Turn the chat of its games on or off', body: switchSchema }, (request) => ({
    type: 'setChat',
    isOn: request.body().on,
  })),
  route(
    `POST ${TOURNAMENT_PATH}/handoff`,
    { summary: 'Get a one-time code for the organiser’s role', player, status: 201, reply: handoffCodeSchema },
    async (request, services) => {
      const [{ playerId }, code] = [await request.changingAccount(), newToken()];
      const command = { type: 'beginHandoff', codeHash: hashToken(code) } as const;
      unwrap(await services.tournaments.submit(await idIn(request, services), playerId, command));
      return { code };
    },
  ),
  commandRoute('organise', { summary: 'Take the role over with that code', body: codeSchema }, (request) => ({
    type: 'takeHandoff',
    codeHash: hashToken(request.body().code),
  })),
  route(
    `POST ${TOURNAMENT_PATH}/again`,
    { summary: 'Create another like a finished one', player, status: 201, reply: foundedSchema },
    async (request, services) => {
      const [{ playerId }, id] = [await request.changingAccount(), await idIn(request, services)];
      await request.limit('newTournaments');
      await request.requireNoBan(playerId);
      throwIf(await services.sanctions.refusalOfWords(playerId));
      throwIf(await services.tournaments.refusalOfAnother(playerId, id));
      return unwrap(await services.tournaments.repeat(id, playerId));
    },
  ),
];

const READING_ROUTES = [
  route(
    'GET /api/tournaments',
    { summary: 'Public tournaments', reply: tournamentListingSchema.array() },
    async (request, { tournamentViews }) => {
      await request.limit('searches');
      return tournamentViews.public();
    },
  ),
  route(
    'GET /api/me/tournaments',
    { summary: 'Your latest tournaments', player, reply: tournamentListingSchema.array() },
    async (request, { tournamentViews }) => tournamentViews.own((await request.signedInCaller()).playerId),
  ),
  route(
    'GET /api/players/{player}/podiums',
    { summary: 'A player’s latest podiums in public tournaments', reply: podiumSchema.array() },
    async (request, { profiles, tournamentViews }) => {
      await request.limit('searches');
      return tournamentViews.podiums(unwrap(await profiles.find(request.parameter('player'))).id);
    },
  ),
  route(
    `GET ${TOURNAMENT_PATH}`,
    { summary: 'A tournament, with its standings and games', query: tournamentQuerySchema, reply: tournamentSchema },
    (request, services) => viewFor(request, services, request.query().games),
  ),
  route(
    `GET ${TOURNAMENT_PATH}/standings.csv`,
    { summary: 'The standings as CSV', reply: z.string(), file: { name: 'standings.csv', mediaType: 'text/csv' } },
    async (request, services) => csvOf(await viewFor(request, services)),
  ),
];

export function tournamentRoutes(games: GameApis): Route[] {
  return [
    foundingRoute(games),
    joinRoute,
    commandRoute('leave', { summary: 'Be paired no more' }, () => ({ type: 'leave' })),
    ...ORGANISER_ROUTES,
    ...READING_ROUTES,
  ];
}
