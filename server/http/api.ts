import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import getRawBody from 'raw-body';
import { z } from 'zod';
import { REFUSAL_STATUS } from '@/lib/games';
import { MAX_BODY_BYTES } from '@/lib/protocol/limits';
import { type Refusal, refuse } from '@/lib/refusal';
import type { GameApis } from '../games/game-api';
import { errorBodyOf, messageOf } from '../runtime/errors';
import type { Services } from '../services';
import { ACCOUNT_ROUTES } from './account-routes';
import { CHAT_ROUTES } from './chat-routes';
import { createRoutes } from './create-routes';
import { openApiDocument } from './openapi';
import { playRoutes } from './play-routes';
import { PLAYER_ROUTES } from './player-routes';
import { ROOM_ROUTES } from './room-routes';
import { type NodeEnvironment, okSchema, Refused, route, type Route } from './route';
import { SIGN_IN_ROUTES } from './sign-in-routes';
import { sharedStatisticsRoutes } from './statistics-routes';
import { PUSH_ROUTES } from './push-routes';
import { tournamentRoutes } from './tournament-routes';
import { adminRoutes } from './admin-routes';
import { SITE_ROUTES } from './site-routes';

/** A chat app's own page may show the picture. */
const IMAGE_HEADERS = { 'Cache-Control': 'max-age=86400', 'Cross-Origin-Resource-Policy': 'cross-origin' };

function answerRefusal(context: Context, refusal: Refusal): Response {
  if (refusal.code === 'too_fast') context.header('Retry-After', String(refusal.details.seconds));
  if (REFUSAL_STATUS[refusal.code] === 401) context.header('WWW-Authenticate', 'Bearer');
  return context.json(errorBodyOf(refusal), REFUSAL_STATUS[refusal.code]);
}

/** Hono's own limit cannot read a body of no stated length unless it may replace the global Request, which Next.js needs in development. */
const readBody: MiddlewareHandler<NodeEnvironment> = async (context, next) => {
  try {
    context.set('body', await getRawBody(context.env.incoming, { limit: MAX_BODY_BYTES }));
  } catch (error) {
    const isTooLarge = (error as { type?: string }).type === 'entity.too.large';
    throw new Refused(
      isTooLarge
        ? refuse('too_large', { kilobytes: MAX_BODY_BYTES / 1000 })
        : refuse('malformed', { cause: messageOf(error) }),
    );
  }
  await next();
};

const healthRoute = route(
  'GET /healthz',
  { summary: 'Whether the database answers', reply: okSchema },
  async (_request, { ping, outages }) => {
    await ping();
    if (outages.areWritesFailing) throw new Refused(refuse('try_again'));
    return 'ok';
  },
);

/** Every route of the API. The first that fits a path answers it. */
export function apiRoutes(games: GameApis, adminToken: string | undefined): Route[] {
  let document: object | undefined;
  const routes: Route[] = [
    // The games' own come first, so that /api/games/rules is not taken for a game's address.
    ...Object.values(games).flatMap((game) => game.routes),
    ...createRoutes(games),
    ...PLAYER_ROUTES,
    ...ACCOUNT_ROUTES,
    ...SIGN_IN_ROUTES,
    ...PUSH_ROUTES,
    ...tournamentRoutes(games),
    ...ROOM_ROUTES,
    ...CHAT_ROUTES,
    ...playRoutes(games),
    ...sharedStatisticsRoutes(games),
    ...SITE_ROUTES,
    ...adminRoutes(games, adminToken),
    route(
      'GET /api/openapi.json',
      { summary: 'This document', reply: z.looseObject({}) },
      () => (document ??= openApiDocument(routes)),
    ),
    healthRoute,
  ];
  return routes;
}

export function buildApi(services: Services, routes: readonly Route[]): Hono<NodeEnvironment> {
  const { addresses, rateLimits, metrics, logger } = services;
  const api = new Hono<NodeEnvironment>({ strict: false });
  api.use(cors());
  api.use(async (context, next) => {
    const since = performance.now();
    context.header('Cache-Control', 'no-store');
    context.set('address', addresses.of(context.env.incoming));
    const refusal = await rateLimits.spend('requests', context.get('address'));
    if (refusal) throw new Refused(refusal);
    await next();
    const [route, { status }] = [routePath(context), context.res];
    metrics.answered(route, String(status), since);
    logger.debug({ route, status, milliseconds: Math.round(performance.now() - since) }, 'a request was answered');
  });
  api.use(readBody);

  const { token, registry } = metrics;
  if (token)
    api.get('/metrics', bearerAuth({ token }), async (context) =>
      context.text(await registry.metrics(), 200, { 'Content-Type': registry.contentType }),
    );
  for (const { method, path, status = 200, file, image, answer } of routes) {
    api.on(method, path.replace(/{(\w+)}/g, ':$1'), async (context) => {
      const reply = await answer(context, services);
      if (image)
        return context.body(reply as Uint8Array<ArrayBuffer>, status, { 'Content-Type': image, ...IMAGE_HEADERS });
      if (!file) return context.json(reply, status);
      return context.body(reply as string | ReadableStream, status, {
        'Content-Type': `${file.mediaType}; charset=utf-8`,
        'Content-Disposition': `attachment; filename="${file.name}"`,
      });
    });
  }

  api.notFound((context) => answerRefusal(context, refuse('no_such_route')));
  api.onError((error, context) => {
    if (error instanceof Refused) return answerRefusal(context, error.refusal);
    if (error instanceof HTTPException) return error.getResponse();
    // A search is cancelled when its caller hangs up.
    if (error.name === 'AbortError' && context.req.raw.signal.aborted)
      return answerRefusal(context, refuse('try_again'));
    // The route's pattern and not its path, which may hold a token.
    logger.error({ err: error, route: routePath(context) }, 'a request failed');
    return answerRefusal(context, refuse('try_again'));
  });
  return api;
}
