import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { type Locale, LOCALES } from '@/lib/messages/locales';
import { fileFor, gameIn, offlineFolder, SERVICE_WORKER } from '@/lib/pages';
import type { Overview } from '@/lib/protocol/room';
import { overviewOf } from '@/lib/room/view';
import { securityHeaders } from '../http/security';
import type { Services } from '../services';
import { brandedFile, brandedPage } from './branding';
import { type Content, contentOf, plainOf, readFiles, send } from './files';
import { localeOf } from './locale';
import { previewTags } from './preview';

// Serves the pages that scripts/site.js has built. Nothing is rendered here.

const HASHED_FILE = /^\/_next\/static\//;
const NOT_FOUND = '/404.html';
/** Finished pages are kept up to this size in all. */
const CACHED_BYTES = 4_000_000;

/** A page as it was built, cut where the request's own tags go. As text it would take twice the memory. */
interface Shell {
  readonly start: Buffer;
  readonly title: Buffer;
  readonly end: Buffer;
  /** Its content security policy allows just its own inline scripts, by their hashes. */
  readonly secure: ReturnType<typeof securityHeaders>;
}

function shellOf(page: string): Shell {
  const [, start = '', title = '', end = ''] = /^(.*?)(<title>.*?<\/title>)(.*)$/s.exec(page) ?? [];
  const hashes = [...page.matchAll(/<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return {
    start: Buffer.from(start),
    title: Buffer.from(title),
    end: Buffer.from(end),
    secure: securityHeaders(...new Set(hashes)),
  };
}

export class Site {
  private readonly shared: ReadonlyMap<string, Content>;
  private readonly build: string;
  /** These two are by language and address, as in "en/create.html". A page is cut when it is first asked for. */
  private readonly translated = new Map<string, Content>();
  private readonly shells = new Map<string, Shell>();
  private readonly pages = new LRUCache<string, Content, () => Buffer>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (page) => plainOf(page).length,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: page }) {
      const plain = page();
      return contentOf('page.html', { plain, gzip: await promisify(gzip)(plain) });
    },
  });

  constructor(
    folder: string,
    private readonly services: Pick<Services, 'rooms' | 'logger' | 'siteFacts'>,
  ) {
    this.build = readFileSync(join(folder, 'build'), 'utf8');
    this.shared = readFiles(join(folder, 'shared'));
    const { name, moderated } = services.siteFacts();
    for (const locale of LOCALES) {
      for (const [path, file] of readFiles(join(folder, locale))) {
        if (path.startsWith('/admin.') && !moderated) continue;
        this.translated.set(locale + path, brandedFile(path, file, name));
      }
    }
  }

  readonly answer: RequestListener = (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    if (/^(\/[\w-]+)+\/$/.test(path))
      return void response.writeHead(308, { Location: path.slice(0, -1) + query }).end();

    const shared = this.shared.get(path);
    response.setHeader(
      'Cache-Control',
      shared && HASHED_FILE.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    if (shared) return send(request, response, shared);

    response.setHeader('Cache-Control', 'private, no-cache').setHeader('Vary', 'Accept-Language, Cookie');
    const { locale, file } = this.fileAt(request, path);
    const translated = !file.endsWith('.html') && this.translated.get(locale + file);
    if (translated) return send(request, response, translated);
    this.sendPage(request, response, locale, file, gameIn(path)).catch((error: unknown) => {
      this.services.logger.error({ err: error }, 'a page could not be sent');
      response.destroy();
    });
  };

  private fileAt(request: IncomingMessage, path: string): { locale: Locale; file: string } {
    for (const locale of LOCALES) {
      const folder = offlineFolder(this.build, locale);
      if (path.startsWith(`${folder}/`)) return { locale, file: path.slice(folder.length) };
    }
    // Files that are no page by themselves, such as /game.html and /404.html, have no address.
    const isNoPage = /^\/(game|index|404|_not-found)$/.test(path);
    return { locale: localeOf(request), file: isNoPage ? '' : path === SERVICE_WORKER ? path : fileFor(path) };
  }

  private async sendPage(
    request: IncomingMessage,
    response: ServerResponse,
    locale: Locale,
    file: string,
    game: string | undefined,
  ): Promise<void> {
    const isFound = this.translated.has(locale + file);
    const name = locale + (isFound ? file : NOT_FOUND);
    const facts = this.services.siteFacts();
    const shell = this.shells.get(name) ?? this.cut(name, facts.name);
    const { title = shell.title.toString(), tags } = previewTags(
      request,
      locale,
      game === undefined ? undefined : await this.previewOf(game),
      file,
      // A browser's offline copy would go on showing an announcement.
      request.url?.startsWith(offlineFolder(this.build, locale)) ? { ...facts, announcement: null } : facts,
    );
    const page = await this.pages.forceFetch(name + title + tags, {
      context: () => Buffer.concat([shell.start, Buffer.from(title + tags), shell.end]),
    });
    shell.secure(request, response);
    send(request, response, page, isFound ? 200 : 404);
  }

  private cut(name: string, siteName: string): Shell {
    const built = this.translated.get(name);
    if (!built) throw new Error(`${name} has not been built`);
    const shell = shellOf(brandedPage(plainOf(built).toString(), siteName));
    this.shells.set(name, shell);
    return shell;
  }

  /** The page still opens if the database does not answer, and then says so itself. */
  private async previewOf(game: string): Promise<Overview | null> {
    try {
      const room = await this.services.rooms.read(game);
      return room && !room.hunt && room.progress.outcome?.ending !== 'cancelled' ? overviewOf(room) : null;
    } catch (error) {
      this.services.logger.error({ err: error }, 'a preview could not be made');
      return null;
    }
  }
}
