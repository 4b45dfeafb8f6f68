import { timingSafeEqual } from 'node:crypto';
import type { ZodType } from 'zod';
import {
  type Act,
  actSchema,
  addressBanSchema,
  announcementSchema,
  gameFileSchema,
  playerFileSchema,
  renamingSchema,
  reportSchema,
  sanctionSchema,
  type SiteOverview,
  siteOverviewSchema,
  wordsQuerySchema,
  wordsRemovalSchema,
} from '@/lib/protocol/admin';
import { accept, refuse } from '@/lib/refusal';
import type { GameApis } from '../games/game-api';
import type { FoundPlayer } from '../players/profiles';
import { hashToken } from '../runtime/secrets';
import type { Services } from '../services';
import { bearerTokenIn } from './identity';
import { ApiRequest, okSchema, Refused, route, type Route, throwIf, unwrap } from './route';

const [GAME, PLAYER] = ['/api/admin/games/{game}', '/api/admin/players/{player}'] as const;

/** What an act was done to, and when it lapses. */
type Done = readonly [subject: string, until?: number | null];

/** A route that does something, and records it. */
function actRoute<Body>(
  address: Parameters<typeof route>[0],
  { act, ...operation }: { act: Act['act']; summary: string; body?: ZodType<Body> },
  perform: (request: ApiRequest<Body>, services: Services) => Promise<Done> | Done,
): Route {
  return route(address, { ...operation, reply: okSchema }, async (request, services) => {
    const [subject, until] = await perform(request, services);
    await services.acts.record(act, subject, until);
    if (act === 'announce') await services.announcements.changed();
    return 'ok';
  });
}

async function playerIn(request: ApiRequest, { profiles }: Services): Promise<FoundPlayer> {
  return unwrap(await profiles.find(request.parameter('player')));
}

const REPORT_ROUTES = [
  route(
    'GET /api/admin/reports',
    { summary: 'The open reports', reply: reportSchema.array() },
    (_request, { reports }) => reports.open(),
  ),
  actRoute(
    'DELETE /api/admin/reports/{report}',
    { act: 'dismiss', summary: 'Close a report' },
    async (request, { reports }) => {
      await reports.dismiss(request.parameter('report'));
      return [request.parameter('report')];
    },
  ),
];

const GAME_ROUTES = [
  route(
    `GET ${GAME}`,
    { summary: 'All that was written in a game', query: wordsQuerySchema, reply: gameFileSchema },
    async (request, { moderation }) =>
      unwrap(await moderation.gameFile(request.parameter('game'), request.query().line)),
  ),
  actRoute(
    `POST ${GAME}/unlist`,
    { act: 'unlist', summary: 'Take a game out of the lobby' },
    async (request, { moderation }) => {
      const room = await request.room();
      await moderation.unlist(room);
      return [room.id];
    },
  ),
  actRoute(
    `POST ${GAME}/remove`,
    { act: 'removeWords', summary: 'Remove a message, a greeting or a name', body: wordsRemovalSchema },
    async (request, { moderation }) => {
      const [{ id }, { member, text }] = [await request.room(), request.body()];
      await moderation.removeWords(id, member, text);
      return [id];
    },
  ),
  actRoute(`DELETE ${GAME}`, { act: 'deleteGame', summary: 'Delete a game' }, async (request, { moderation }) => {
    throwIf(await moderation.deleteGame(request.parameter('game')));
    return [request.parameter('game')];
  }),
];

const SANCTION_ROUTES = (['ban', 'mute'] as const).flatMap((act) => [
  actRoute(
    `POST ${PLAYER}/${act}`,
    { act, summary: `${act === 'ban' ? 'Ban' : 'Mute'} a player, for some hours or for good`, body: sanctionSchema },
    async (request, services) => {
      const [{ id }, until] = [await playerIn(request, services), services.moderation.until(request.body().hours)];
      await services.moderation[act](id, until);
      return [id, until];
    },
  ),
  actRoute(`POST ${PLAYER}/un${act}`, { act: `un${act}`, summary: `Lift a ${act}` }, async (request, services) => {
    const { id } = await playerIn(request, services);
    await services.moderation[act](id, null);
    return [id];
  }),
]);

const PLAYER_ROUTES = [
  route(
    `GET ${PLAYER}`,
    { summary: 'A player, with any sanctions', reply: playerFileSchema },
    async (request, services) => services.moderation.playerFile(await playerIn(request, services)),
  ),
  ...SANCTION_ROUTES,
  actRoute(
    `POST ${PLAYER}/banaddress`,
    { act: 'banAddress', summary: 'Ban the address that a player last used. 0 hours lifts it', body: addressBanSchema },
    async (request, services) => {
      const [player, until] = [await playerIn(request, services), services.moderation.until(request.body().hours)];
      throwIf(await services.moderation.banAddress(player, until));
      return [player.id, until];
    },
  ),
  actRoute(
    `POST ${PLAYER}/rename`,
    { act: 'rename', summary: 'Rename a player, in all their games too', body: renamingSchema },
    async (request, services) => {
      const player = await playerIn(request, services);
      await services.moderation.rename(player, request.body().name);
      return [player.id];
    },
  ),
  actRoute(
    `POST ${PLAYER}/void`,
    { act: 'voidResults', summary: 'Void a player’s ranked results' },
    async (request, services) => {
      const { id } = await playerIn(request, services);
      await services.ratings.voidResultsOf(id);
      return [id];
    },
  ),
  actRoute(`DELETE ${PLAYER}`, { act: 'erasePlayer', summary: 'Erase a player' }, async (request, services) => {
    const { id } = await playerIn(request, services);
    await services.personalData.erase(id);
    return [id];
  }),
];

function wholeSiteRoutes(games: GameApis): Route[] {
  const statisticsOf = async (services: Services): Promise<SiteOverview['statistics']> =>
    (await Promise.all(Object.values(games).map((game) => game.countedRulesets(services)))).flat();
  return [
    route(
      'GET /api/admin/overview',
      { summary: 'What is on now', reply: siteOverviewSchema },
      async (_request, services) => ({
        ...(await services.siteOverview()),
        statistics: await statisticsOf(services),
      }),
    ),
    route('GET /api/admin/acts', { summary: 'The latest acts', reply: actSchema.array() }, (_request, { acts }) =>
      acts.latest(),
    ),
    actRoute(
      'DELETE /api/admin/tournaments/{tournament}',
      { act: 'deleteTournament', summary: 'Delete a tournament' },
      async (request, { moderation }) => {
        throwIf(await moderation.deleteTournament(request.parameter('tournament')));
        return [request.parameter('tournament')];
      },
    ),
    actRoute(
      'DELETE /api/admin/statistics/{ruleset}',
      { act: 'resetStatistics', summary: 'Reset the statistics of a ruleset that the overview lists' },
      async (request, services) => {
        const [ruleset, counted] = [request.parameter('ruleset'), await statisticsOf(services)];
        if (!counted.some((one) => one.ruleset === ruleset))
          throw new Refused(refuse('malformed', { cause: 'ruleset: must be one that the overview lists' }));
        await services.moderation.resetStatistics(ruleset);
        return [ruleset];
      },
    ),
    actRoute(
      'POST /api/admin/announcement',
      { act: 'announce', summary: 'Show everyone a notice', body: announcementSchema },
      (request, { moderation }) => [request.body().text, moderation.until(request.body().minutes / 60)],
    ),
    actRoute('DELETE /api/admin/announcement', { act: 'announce', summary: 'Take the notice back' }, () => ['']),
  ];
}

/** None, for a site without a token. */
export function adminRoutes(games: GameApis, token: string | undefined): Route[] {
  if (token === undefined) return [];
  // Hashes are of one length, so the comparison takes the same time whatever was sent.
  const digestOf = (text: string): Buffer => Buffer.from(hashToken(text));
  const expected = digestOf(token);
  return [...REPORT_ROUTES, ...GAME_ROUTES, ...PLAYER_ROUTES, ...wholeSiteRoutes(games)].map((open) => ({
    ...open,
    isAdmin: true,
    async answer(context, services) {
      const request = new ApiRequest(context, services, open);
      const given = bearerTokenIn(request.incoming);
      if (given === undefined) throw new Refused(refuse('no_admin'));
      await request.tryCode('wrongAdminTokens', () =>
        Promise.resolve(timingSafeEqual(digestOf(given), expected) ? accept(null) : refuse('no_admin')),
      );
      return open.answer(context, services);
    },
  }));
}
