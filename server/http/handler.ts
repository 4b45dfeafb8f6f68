import { randomBytes } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import helmet from 'helmet';
import { errorBodyOf } from '../runtime/errors';
import type { Services } from '../services';
import { buildApi } from './api';
import { withPreviews } from './pages';
import type { Route } from './route';

const setHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // React's development build needs eval.
      scriptSrc: [
        "'self'",
        () =>
          `'nonce-${randomBytes(16).toString('base64')}'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
      ],
      // Boards are laid out by style attributes.
      styleSrc: ["'self'", "'unsafe-inline'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  xFrameOptions: { action: 'deny' },
  // Friends on a local network come over plain HTTP, where these do nothing or do harm. HSTS is for the proxy to set.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

function secure(request: IncomingMessage, response: ServerResponse): void {
  // Next.js takes the nonce for its own scripts from the request.
  setHeaders(
    request,
    response,
    () => (request.headers['content-security-policy'] = String(response.getHeader('content-security-policy'))),
  );
}

const API_PATH = /^\/(api|healthz|metrics)([/?]|$)/;
const ASSET_PATH = /^\/_next\/static\//;

/** Answers the API's addresses, and hands every other request to the pages. */
export function httpHandler(services: Services, routes: readonly Route[], pages: RequestListener): RequestListener {
  const { addresses, rateLimits } = services;
  // Next.js shares this process, and needs the real Request and Response.
  const answer = getRequestListener(buildApi(services, routes).fetch, { overrideGlobalObjects: false });
  const page = withPreviews(services, pages);

  return (request, response) => {
    const url = request.url ?? '';
    addresses.stripUntrustedHeaders(request);
    secure(request, response);
    if (API_PATH.test(url)) return void answer(request, response);
    void rateLimits.spend(ASSET_PATH.test(url) ? 'requests' : 'pages', addresses.of(request)).then((refusal) => {
      if (!refusal) return page(request, response);
      response
        .writeHead(429, { 'Content-Type': 'text/plain', 'Retry-After': String(refusal.details.seconds) })
        .end(errorBodyOf(refusal).error);
    });
  };
}
