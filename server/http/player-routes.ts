import {
  accuracySchema,
  finishedGameSchema,
  leaderboardQuerySchema,
  leaderSchema,
  namedSchema,
  playerSchema,
  profileSchema,
  resultsQuerySchema,
} from '@/lib/protocol/players';
import type { FoundPlayer } from '../players/profiles';
import type { Services } from '../services';
import { type ApiRequest, okSchema, route, type Route, throwIf, unwrap } from './route';

const PLAYER_PATH = '/api/players/{player}';

/** The player in the path, and the id of the one who asks. */
async function subjectOf(
  request: ApiRequest,
  { profiles }: Services,
): Promise<[player: FoundPlayer, viewer: string | undefined]> {
  const viewer = await request.caller();
  return [unwrap(await profiles.find(request.parameter('player'))), viewer?.playerId];
}

export const PLAYER_ROUTES: readonly Route[] = [
  route(
    `GET ${PLAYER_PATH}`,
    { summary: 'A player’s name and ratings', reply: playerSchema },
    async (request, services) => {
      const [player] = await subjectOf(request, services);
      return services.censor.named(await services.profiles.brief(player));
    },
  ),
  route(
    `GET ${PLAYER_PATH}/profile`,
    { summary: 'The same, with rating graphs and a record', player: 'takes', reply: profileSchema },
    async (request, services) => {
      await request.limit('searches');
      return services.censor.named(await services.profiles.whole(...(await subjectOf(request, services))));
    },
  ),
  route(
    `GET ${PLAYER_PATH}/games`,
    {
      summary: 'Finished games, newest first',
      player: 'takes',
      query: resultsQuerySchema,
      reply: finishedGameSchema.array(),
    },
    async (request, services) => {
      await request.limit('searches');
      const [player, viewer] = await subjectOf(request, services);
      const games = await services.profiles.games(player, request.query(), viewer);
      return games.map((game) =>
        game.opponent?.computer === null ? { ...game, opponent: services.censor.named(game.opponent) } : game,
      );
    },
  ),
  route(
    `GET ${PLAYER_PATH}/accuracy`,
    { summary: 'Accuracy in the latest games', reply: accuracySchema },
    async (request, services) => {
      await request.limit('searches');
      const [player] = await subjectOf(request, services);
      return services.profiles.accuracy(player.id);
    },
  ),
  route(
    `POST ${PLAYER_PATH}/block`,
    { summary: 'Accept no challenge, chat or match from this player', player: 'needs', reply: okSchema },
    async (request, { profiles, blocks, ownGames }) => {
      const { playerId } = await request.changingAccount();
      const { id } = unwrap(await profiles.find(request.parameter('player')));
      throwIf(await blocks.add(playerId, id));
      await ownGames.declineAllFrom(id, playerId);
      return 'ok';
    },
  ),
  route(
    `POST ${PLAYER_PATH}/unblock`,
    { summary: 'Lift a block', player: 'needs', reply: okSchema },
    async (request, { blocks }) => {
      await blocks.remove((await request.changingAccount()).playerId, request.parameter('player'));
      return 'ok';
    },
  ),
  route(
    'GET /api/bots',
    { summary: 'The bots that are online', reply: namedSchema.array() },
    async (request, { profiles, presence, censor }) => {
      await request.limit('searches');
      return (await profiles.named(presence.online(true))).map(censor.named);
    },
  ),
  route(
    'GET /api/leaderboard',
    { summary: 'The best in a pool', query: leaderboardQuerySchema, reply: leaderSchema.array() },
    async (request, { ratings, censor }) => {
      await request.limit('searches');
      return (await ratings.leaders(request.query())).map(censor.named);
    },
  ),
];
