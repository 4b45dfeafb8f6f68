import type { RequestListener } from 'node:http';

const NOWHERE = '/not-found';

/** Next.js answers 500 where a link was cut off in the middle of a percent escape. */
function isDecodable(url: string): boolean {
  try {
    decodeURIComponent(url.replace(/\?.*/, ''));
    return true;
  } catch {
    return false;
  }
}

export async function loadPages(root: string, dev: boolean): Promise<RequestListener> {
  // Next.js and React read these as they load.
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  const pages = next({ dir: root, dev });
  await pages.prepare();
  const answer = pages.getRequestHandler();
  return (request, response) => {
    if (!isDecodable(request.url ?? '')) request.url = NOWHERE;
    void answer(request, response);
  };
}
