import { Readable } from 'node:stream';
import { z } from 'zod';
import { accountSchema, importSchema, playerChangeSchema } from '@/lib/protocol/account';
import { type OwnGame, ownGameSchema, ownGamesQuerySchema, playerSchema } from '@/lib/protocol/players';
import { overviewSchema } from '@/lib/protocol/room';
import { statusQuerySchema } from '@/lib/protocol/status';
import { type Room, stageOf } from '@/lib/room/room';
import { ownGameOf } from '../players/own-games';
import type { Services } from '../services';
import { type ApiRequest, okSchema, route, type Route, unwrap } from './route';

function sumOfSeqs(games: readonly Room[]): number {
  return games.reduce((sum, { seq }) => sum + seq, 0);
}

async function unfinishedGames(
  request: ApiRequest<unknown, z.infer<typeof ownGamesQuerySchema>>,
  { ownGames, longPolls, presence, rooms }: Services,
): Promise<OwnGame[]> {
  const { playerId, bot } = await request.signedInCaller();
  const { after, wait } = request.query();
  const listOf = (games: readonly Room[]): OwnGame[] => games.map((room) => ownGameOf(room, playerId));
  const games = await ownGames.unfinished(playerId);
  const hosted = games.filter((room) => stageOf(room) === 'waiting').map(({ id }) => id);
  for (const game of hosted) presence.called(game, 'owner');
  // A script that asks for its games has not walked away from a tournament's.
  for (const { game, seat } of listOf(games.filter((room) => room.tournament))) presence.called(game, seat);
  if (bot) presence.botCalled(playerId);
  const sum = sumOfSeqs(games);
  if (after === undefined ? !wait || listOf(games).some(({ yourMove }) => yourMove) : after !== sum)
    return listOf(games);

  // Only for a room that is held does this process go on asking what the others do in it.
  const releases = games.map(({ id }) => rooms.cache.hold(id));
  const hasChanged = async (): Promise<boolean> => sumOfSeqs(await ownGames.unfinished(playerId)) !== sum;
  const milliseconds = statusQuerySchema.parse({ wait }).wait * 1_000;
  const poll = longPolls.until([playerId, ...games.map(({ id }) => id)], hasChanged, milliseconds, request.signal);
  await presence
    .whileWaiting(hosted, poll, bot ? playerId : undefined)
    .finally(() => releases.forEach((release) => release()));
  return listOf(await ownGames.unfinished((await request.signedInCaller()).playerId));
}

const player = 'needs';

export const ACCOUNT_ROUTES: readonly Route[] = [
  route(
    'GET /api/me',
    { summary: 'Your name and ratings', player, reply: playerSchema },
    async (request, { profiles, censor }) => {
      const { playerId, name, bot } = await request.signedInCaller();
      return profiles.brief({ id: playerId, name: censor.ownName(name), bot });
    },
  ),
  route(
    'POST /api/me',
    { summary: 'Change your name, or hide your list of games', player, body: playerChangeSchema, reply: okSchema },
    async (request, { accounts, ownGames, sanctions, censor }) => {
      const { playerId } = await request.changingAccount();
      const { name, hidesGames } = request.body();
      // The pages send the name before each game, which a mute must not stop.
      const isNameKept = name === undefined || (await sanctions.refusalOfWords(playerId));
      await accounts.change(playerId, { name: isNameKept ? undefined : censor.ownName(name), hidesGames });
      ownGames.announce(playerId);
      return 'ok';
    },
  ),
  route(
    'DELETE /api/me',
    { summary: 'Erase your player', player, reply: okSchema },
    async (request, { personalData }) => {
      await personalData.erase((await request.signedInCaller()).playerId);
      request.clearCookies();
      return 'ok';
    },
  ),
  route(
    'GET /api/me/account',
    { summary: 'Your devices, passkeys, blocks and settings', player, reply: accountSchema },
    async (request, { accounts, censor }) => {
      const account = unwrap(await accounts.of(await request.signedInCaller()));
      return { ...account, name: censor.ownName(account.name), blocked: account.blocked.map(censor.named) };
    },
  ),
  route(
    'GET /api/me/games',
    {
      summary: 'Your unfinished games, now or after a change',
      player,
      query: ownGamesQuerySchema,
      reply: ownGameSchema.array(),
    },
    unfinishedGames,
  ),
  route(
    'GET /api/me/challenges',
    { summary: 'The games that you are challenged to', player, reply: overviewSchema.array() },
    async (request, { ownGames }) => (await ownGames.outline((await request.signedInCaller()).playerId)).challenges,
  ),
  route(
    'POST /api/me/seats',
    { summary: 'Make seats that you took without a player your own', player, body: importSchema, reply: okSchema },
    async (request, { ownGames }) => {
      await ownGames.adopt(await request.changingAccount(), request.body().seats);
      return 'ok';
    },
  ),
  route(
    'GET /api/me/export',
    {
      summary: 'All that is stored about you',
      player,
      reply: z.looseObject({}),
      file: { name: 'wardroom-player.json', mediaType: 'application/json' },
    },
    async (request, { accounts, personalData, censor }) => {
      const caller = await request.signedInCaller();
      await request.limit('exports', caller.playerId);
      const account = unwrap(await accounts.of(caller));
      const pieces = personalData.exported({ ...account, blocked: account.blocked.map(censor.named) });
      return Readable.toWeb(Readable.from(pieces, { objectMode: false }));
    },
  ),
];
