import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import { routePath } from 'hono/route';
import { type Refusal, REFUSAL_STATUS, refuse } from '@/lib/refusal';
import { errorBodyOf } from '../english';
import type { Services } from '../services';
import { chatRoutes } from './chat-routes';
import { openApiDocument } from './openapi';
import { openingRoutes } from './opening-routes';
import { playRoutes } from './play-routes';
import { withPreviews } from './previews';
import { type Api, readBody, Refused } from './request';
import { roomRoutes } from './room-routes';
import { rulesRoutes } from './rules-routes';
import { statsRoutes } from './stats-routes';

const API_PATH = /^\/(api|healthz)([/?]|$)/;

function answerRefusal(call: Context, refusal: Refusal): Response {
  if (refusal.code === 'too_fast') call.header('Retry-After', String(refusal.details.seconds));
  return call.json(errorBodyOf(refusal), REFUSAL_STATUS[refusal.code]);
}

export function buildApi(services: Services): Api {
  const api: Api = new Hono({ strict: false });

  api.use(cors());
  api.use((call, next) => {
    call.header('Cache-Control', 'no-store');
    return next();
  });
  api.use(readBody);

  api.get('/healthz', async (call) => {
    await services.records.ping();
    return call.json('ok');
  });
  let document: object | undefined;
  api.get('/api/openapi.json', (call) => call.json((document ??= openApiDocument())));
  // The rules come first, so that /games/rules is not taken for a game's address.
  for (const routes of [rulesRoutes, statsRoutes, openingRoutes, roomRoutes, chatRoutes, playRoutes])
    api.route('/api', routes(services));

  api.notFound((call) => answerRefusal(call, refuse('no_such_route')));
  api.onError((error, call) => {
    if (error instanceof Refused) return answerRefusal(call, error.refusal);
    // A count is called off when its caller hangs up.
    if (error.name === 'AbortError' && call.req.raw.signal.aborted) return answerRefusal(call, refuse('try_again'));
    // The route's pattern and not its path, which may hold a token.
    services.logger.error({ err: error, route: routePath(call) }, 'a request failed');
    return answerRefusal(call, refuse('try_again'));
  });
  return api;
}

/** Answers the API's addresses, and hands every other request to the pages. */
export function httpDoor(services: Services, pages: RequestListener): RequestListener {
  // Next.js shares this process, and needs the real Request and Response.
  const answer = getRequestListener(buildApi(services).fetch, { overrideGlobalObjects: false });
  const page = withPreviews(services, pages);
  return (request, response) => {
    if (API_PATH.test(request.url ?? '')) void answer(request, response);
    else page(request, response);
  };
}
