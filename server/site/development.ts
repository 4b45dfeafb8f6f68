import type { RequestListener } from 'node:http';
import { LOCALE_HEADER } from '@/lib/messages/locales';
import { securityHeaders } from '../http/security';
import { localeOf } from './locale';

/** React's development build needs eval, and Next.js writes inline scripts as it goes. */
const secure = securityHeaders("'unsafe-inline'", "'unsafe-eval'");

/** Has Next.js render the pages and reload them as they change. They have no link previews. */
export async function developmentPages(root: string): Promise<RequestListener> {
  // Next.js and React read these as they load.
  Object.assign(process.env, { NODE_ENV: 'development', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  const pages = next({ dir: root, dev: true });
  await pages.prepare();
  const answer = pages.getRequestHandler();
  return (request, response) => {
    request.headers[LOCALE_HEADER] = localeOf(request);
    secure(request, response);
    void answer(request, response);
  };
}
