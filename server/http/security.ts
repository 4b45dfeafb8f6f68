import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';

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

export function secure(request: IncomingMessage, response: ServerResponse): void {
  // Next.js takes the nonce for its own scripts from the request.
  setHeaders(
    request,
    response,
    () => (request.headers['content-security-policy'] = String(response.getHeader('content-security-policy'))),
  );
}
