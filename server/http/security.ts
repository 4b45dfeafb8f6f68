import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';

type Secure = (request: IncomingMessage, response: ServerResponse) => void;

/** Gives a function that sets the security headers. Scripts may come from this site, and from these other sources. */
export function securityHeaders(...scriptSources: string[]): Secure {
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ...scriptSources],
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
  return (request, response) => setHeaders(request, response, () => undefined);
}
