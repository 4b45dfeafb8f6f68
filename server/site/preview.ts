import type { IncomingMessage } from 'node:http';
import { html } from 'hono/html';
import { createTranslator } from 'use-intl/core';
import { MESSAGES } from '@/lib/messages/all';
import { type Locale, LOCALES } from '@/lib/messages/locales';
import { type Preview, titleOf } from '@/lib/room/title';
import { english } from '../runtime/errors';

// A chat app runs no script, so what it shows for a link must be in the page as it is sent.

const TRANSLATORS = new Map(
  LOCALES.map((locale) => [locale, createTranslator({ locale, messages: MESSAGES[locale] })]),
);

/** A preview's picture needs a whole address, and only the request knows ours. */
function originOf({ headers }: IncomingMessage): string {
  // These have been dropped unless a trusted proxy sent them. A chain of proxies lists the visitor's first.
  const forwarded = (name: string): string | undefined =>
    headers[`x-forwarded-${name}`]?.toString().split(',')[0]?.trim();
  return `${forwarded('proto') === 'https' ? 'https' : 'http'}://${forwarded('host') ?? headers.host}`;
}

/** The tags for the head of a page. `game` is undefined on a page that is not a game's, and null where there is no such game. */
export function previewTags(
  request: IncomingMessage,
  locale: Locale,
  game: Preview | null | undefined,
): { title?: string; tags: string } {
  const t = TRANSLATORS.get(locale) ?? english;
  const [siteName, origin] = [t('site.name'), originOf(request)];
  const title = game ? titleOf(t, game) : siteName;
  const greeting = game?.stage === 'waiting' && game.seats.owner?.message;
  const description = game
    ? [greeting, t('preview.description', { stage: game.stage })].filter(Boolean).join(' — ')
    : t('site.description');
  const picture: Record<string, string> = URL.canParse(origin)
    ? { image: `${origin}/icon-512.png`, 'image:width': '512', 'image:height': '512' }
    : {};
  const tags = [
    ...Object.entries({ title, description, site_name: siteName, type: 'website', ...picture }).map(
      ([name, content]) => ['property', `og:${name}`, content],
    ),
    ['name', 'description', description],
    ['name', 'twitter:card', 'summary'],
    // Whoever has a game's address can watch it, so it is kept out of search engines.
    ...(game === undefined ? [] : [['name', 'robots', 'noindex']]),
  ].map(([key, name, content]) => html`<meta ${key}="${name}" content="${content}" />`);
  return {
    tags: (tags as string[]).join(''),
    ...(game && { title: (html`<title>${title} · ${siteName}</title>` as string).toString() }),
  };
}
