import { type Context, Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { type Refusal, REFUSAL_STATUS, refuse } from '@/lib/refusal';
import { errorBodyOf } from '../english';
import type { Services } from '../services';
import { chatRoutes } from './chat-routes';
import { openApiDocument } from './openapi';
import { openingRoutes } from './opening-routes';
import { playRoutes } from './play-routes';
import { addressOf, type Api, limit, readBody, Refused } from './request';
import { roomRoutes } from './room-routes';
import { rulesRoutes } from './rules-routes';
import { statsRoutes } from './stats-routes';

function answerRefusal(call: Context, refusal: Refusal): Response {
  if (refusal.code === 'too_fast') call.header('Retry-After', String(refusal.details.seconds));
  return call.json(errorBodyOf(refusal), REFUSAL_STATUS[refusal.code]);
}

export function buildApi(services: Services): Api {
  const api: Api = new Hono({ strict: false });

  api.use(cors());
  api.use(async (call, next) => {
    const since = performance.now();
    call.header('Cache-Control', 'no-store');
    call.set('address', services.addresses.of(call.env.incoming));
    await limit(services, 'requests', addressOf(call));
    await next();
    const [route, { status }] = [routePath(call), call.res];
    services.metrics.answered(route, String(status), since);
    services.logger.debug(
      { route, status, milliseconds: Math.round(performance.now() - since) },
      'a request was answered',
    );
  });
  api.use(readBody);

  api.get('/healthz', async (call) => {
    await services.statistics.ping();
    if (services.outages.areWritesFailing) throw new Refused(refuse('try_again'));
    return call.json('ok');
  });
  const { token, registry } = services.metrics;
  if (token)
    api.get('/metrics', bearerAuth({ token }), async (call) =>
      call.text(await registry.metrics(), 200, { 'Content-Type': registry.contentType }),
    );
  let document: object | undefined;
  api.get('/api/openapi.json', (call) => call.json((document ??= openApiDocument())));
  // The rules come first, so that /games/rules is not taken for a game's address.
  for (const routes of [rulesRoutes, statsRoutes, openingRoutes, roomRoutes, chatRoutes, playRoutes])
    api.route('/api', routes(services));

  api.notFound((call) => answerRefusal(call, refuse('no_such_route')));
  api.onError((error, call) => {
    if (error instanceof Refused) return answerRefusal(call, error.refusal);
    if (error instanceof HTTPException) return error.getResponse();
    // A count is called off when its caller hangs up.
    if (error.name === 'AbortError' && call.req.raw.signal.aborted) return answerRefusal(call, refuse('try_again'));
    // The route's pattern and not its path, which may hold a token.
    services.logger.error({ err: error, route: routePath(call) }, 'a request failed');
    return answerRefusal(call, refuse('try_again'));
  });
  return api;
}
