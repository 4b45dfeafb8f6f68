import { z } from 'zod';
import {
  codeSchema,
  passkeyAnswerSchema,
  type PlayerToken,
  playerTokenSchema,
  signInSchema,
} from '@/lib/protocol/account';
import { namedSchema, newPlayerSchema } from '@/lib/protocol/players';
import { refuse } from '@/lib/refusal';
import type { SignedIn } from '../players/accounts';
import type { AuthenticatedDevice } from '../players/devices';
import { deviceLabelOf, isFromOwnPage, originOf } from './identity';
import { type ApiRequest, okSchema, Refused, route, type Route, throwIf, unwrap } from './route';

// How a browser or a script comes to act for a player, and stops.

/** The player whose cookie a new one would replace. Another site must not be able to choose a visitor's player. */
function cookieHolder(request: ApiRequest): Promise<AuthenticatedDevice | undefined> {
  if (!isFromOwnPage(request.incoming)) throw new Refused(refuse('own_pages_only'));
  return request.caller();
}

function handOver(request: ApiRequest, signedIn: SignedIn, asCookie: boolean): PlayerToken {
  if (!asCookie) return signedIn;
  request.setCookies(signedIn);
  return { player: signedIn.player };
}

/** The page's own word is taken, as a proxy that ends HTTPS may not have been declared. */
function siteOf({ incoming }: ApiRequest): URL {
  const origin = incoming.headers.origin ?? originOf(incoming);
  if (!isFromOwnPage(incoming) || !URL.canParse(origin)) throw new Refused(refuse('own_pages_only'));
  return new URL(origin);
}

const player = 'needs';
const optionsSchema = z.looseObject({ challenge: z.string() });

const codeRoutes = [
  route(
    'POST /api/me/link',
    { summary: 'Get a one-time code that adds a device', player, status: 201, reply: codeSchema },
    async (request, { accounts }) => ({
      code: await accounts.newCode((await request.changingAccount()).playerId, 'link'),
    }),
  ),
  route(
    'POST /api/me/recovery',
    { summary: 'Get a recovery code, in place of any earlier one', player, status: 201, reply: codeSchema },
    async (request, { accounts }) => ({
      code: await accounts.newCode((await request.changingAccount()).playerId, 'recovery'),
    }),
  ),
  route(
    'POST /api/signin/check',
    { summary: 'Whose a code is, without using it', body: codeSchema, reply: namedSchema },
    async (request, { accounts, censor }) => {
      const { code } = request.body();
      return censor.named(namedSchema.parse(await request.tryCode('wrongCodes', () => accounts.ownerOf(code))));
    },
  ),
  route(
    'POST /api/signin',
    { summary: 'Trade a code for a token of its player', body: signInSchema, status: 201, reply: playerTokenSchema },
    async (request, { accounts, devices }) => {
      await request.limit('entering');
      const { code, cookie, replace } = request.body();
      const holder = cookie ? await cookieHolder(request) : undefined;
      if (holder) {
        const { player } = await request.tryCode('wrongCodes', () => accounts.ownerOf(code));
        if (player === holder.playerId) return { player };
        if (!replace) throw new Refused(refuse('has_player'));
      }
      const signedIn = await request.tryCode('wrongCodes', () =>
        accounts.signIn(code, deviceLabelOf(request.incoming)),
      );
      if (holder) await devices.signOut(holder.playerId, [holder.deviceId]);
      return handOver(request, signedIn, cookie);
    },
  ),
];

const passkeyRoutes = [
  route(
    'POST /api/me/passkeys/options',
    { summary: 'Begin to add a passkey', player, reply: optionsSchema },
    async (request, { passkeys }) =>
      unwrap(await passkeys.registrationOptions(await request.changingAccount(), siteOf(request))),
  ),
  route(
    'POST /api/me/passkeys',
    { summary: 'Add a passkey', player, body: passkeyAnswerSchema, status: 201, reply: okSchema },
    async (request, { passkeys }) => {
      const { playerId } = await request.changingAccount();
      unwrap(await passkeys.register(playerId, siteOf(request), request.body(), deviceLabelOf(request.incoming)));
      return 'ok';
    },
  ),
  route(
    'DELETE /api/me/passkeys/{passkey}',
    { summary: 'Remove a passkey', player, reply: okSchema },
    async (request, { passkeys }) => {
      await passkeys.remove((await request.changingAccount()).playerId, request.parameter('passkey'));
      return 'ok';
    },
  ),
  route(
    'POST /api/signin/passkey/options',
    { summary: 'Begin to sign in with a passkey', reply: optionsSchema },
    async (request, { passkeys }) => {
      await request.limit('entering');
      return passkeys.signInOptions(siteOf(request));
    },
  ),
  route(
    'POST /api/signin/passkey',
    {
      summary: 'Trade a passkey’s signature for a one-time code',
      body: passkeyAnswerSchema,
      status: 201,
      reply: codeSchema,
    },
    async (request, { passkeys, accounts }) => {
      const playerId = await request.tryCode('wrongCodes', () => passkeys.verify(siteOf(request), request.body()));
      return { code: await accounts.newCode(playerId, 'link') };
    },
  ),
];

export const SIGN_IN_ROUTES: readonly Route[] = [
  route(
    'POST /api/players',
    { summary: 'Make a player', body: newPlayerSchema, status: 201, reply: playerTokenSchema },
    async (request, { accounts, sanctions, censor }) => {
      const { name, bot, cookie } = request.body();
      const holder = cookie ? await cookieHolder(request) : undefined;
      if (holder) return { player: holder.playerId };
      await request.limit('newPlayers');
      throwIf(await sanctions.refusalOfAddress(request.address));
      const signedIn = await accounts.create(censor.ownName(name), bot, deviceLabelOf(request.incoming));
      await sanctions.noteAddress(signedIn.player, request.address);
      return handOver(request, signedIn, cookie);
    },
  ),
  route(
    'DELETE /api/me/devices/{device}',
    { summary: 'Sign a device out: by its id, or "this"', player, reply: okSchema },
    async (request, { devices }) => {
      const { playerId, deviceId } = await request.changingAccount();
      const id = request.parameter('device') === 'this' ? deviceId : request.parameter('device');
      await devices.signOut(playerId, [id]);
      if (id === deviceId) request.clearCookies();
      return 'ok';
    },
  ),
  ...codeRoutes,
  ...passkeyRoutes,
];
