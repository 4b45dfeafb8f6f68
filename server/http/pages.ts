import type { RequestListener } from 'node:http';
import { PREVIEW_HEADER } from '@/lib/protocol/limits';
import type { Preview } from '@/lib/protocol/room';
import { overviewOf } from '@/lib/room/view';
import type { Services } from '../services';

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

const GAME_PAGE = /^\/(?:join|game)\/(\w+)\/?(?:\?|$)/;

/** A chat app runs no script, so a game's page must come with its title. The pages cannot read the rooms themselves. */
export function withPreviews({ rooms, logger }: Services, pages: RequestListener): RequestListener {
  async function previewAt(url: string): Promise<string> {
    const [, game] = GAME_PAGE.exec(url) ?? [];
    const room = game && (await rooms.read(game));
    if (!room || room.progress.outcome?.ending === 'cancelled') return '';
    const { kind, stage, seats } = overviewOf(room);
    return encodeURIComponent(JSON.stringify({ kind, stage, seats } satisfies Preview));
  }

  return (request, response) =>
    void previewAt(request.url ?? '')
      .catch((error: unknown) => logger.error({ err: error }, 'a preview could not be made'))
      .then((preview) => {
        request.headers[PREVIEW_HEADER] = preview ?? '';
        pages(request, response);
      });
}
