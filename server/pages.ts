import type { RequestListener } from 'node:http';

export async function loadPages(root: string, dev: boolean): Promise<RequestListener> {
  // Next.js and React read these as they load.
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  const pages = next({ dir: root, dev, quiet: !dev });
  await pages.prepare();
  const answer = pages.getRequestHandler();
  return (request, response) => void answer(request, response);
}
