import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { errorBodyOf } from '../runtime/errors';
import type { Services } from '../services';
import { buildApi } from './api';
import type { Route } from './route';
import { securityHeaders } from './security';

/** A worker obeys the policy that its script comes with, and the checkers engine is WebAssembly. Pages set a policy of their own. */
const secure = securityHeaders("'wasm-unsafe-eval'");

const API_PATH = /^\/(api|healthz|metrics)([/?]|$)/;
const ASSET_PATH = /^\/_next\/static\//;

/** Answers the API's addresses, and hands every other request to the pages. */
export function httpHandler(services: Services, routes: readonly Route[], pages: RequestListener): RequestListener {
  const { addresses, rateLimits } = services;
  // In development Next.js shares this process, and needs the real Request and Response.
  const answer = getRequestListener(buildApi(services, routes).fetch, { overrideGlobalObjects: false });

  return (request, response) => {
    const url = request.url ?? '';
    addresses.stripUntrustedHeaders(request);
    secure(request, response);
    if (API_PATH.test(url)) return void answer(request, response);
    void rateLimits.spend(ASSET_PATH.test(url) ? 'requests' : 'pages', addresses.of(request)).then((refusal) => {
      if (!refusal) return pages(request, response);
      response
        .writeHead(429, { 'Content-Type': 'text/plain', 'Retry-After': String(refusal.details.seconds) })
        .end(errorBodyOf(refusal).error);
    });
  };
}
