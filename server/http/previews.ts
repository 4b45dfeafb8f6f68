import type { RequestListener } from 'node:http';
import { PREVIEW_HEADER } from '@/lib/protocol/limits';
import type { Preview } from '@/lib/protocol/room';
import { overviewOf } from '@/lib/room/view';
import type { Services } from '../services';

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
