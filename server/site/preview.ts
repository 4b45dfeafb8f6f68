import type { IncomingMessage } from 'node:http';
import { html } from 'hono/html';
import { createTranslator } from 'use-intl/core';
import { MESSAGES } from '@/lib/messages/all';
import { type Locale, LOCALES } from '@/lib/messages/locales';
import type { Overview } from '@/lib/protocol/room';
import { SITE_FACTS_TAG, type SiteFacts } from '@/lib/protocol/site';
import { nameOf, PICTURE_SIZE, picturePathOf, titleOf } from '@/lib/room/title';
import { originOf } from '../http/identity';
import { english } from '../runtime/errors';

// A chat app runs no script, so what it shows for a link must be in the page as it is sent.

const TRANSLATORS = new Map(
  LOCALES.map((locale) => [locale, createTranslator({ locale, messages: MESSAGES[locale] })]),
);

type MessageKey = `levels.${'daily' | 'shared'}` | `${'daily' | 'hunt'}.lead` | `tournament.${'title' | 'preview'}`;

/** These are sent to group chats. */
const SHARED_PAGES = new Map<string, { title: MessageKey; description: MessageKey; isSecret: boolean }>([
  ['/daily.html', { title: 'levels.daily', description: 'daily.lead', isSecret: false }],
  ['/hunt.html', { title: 'levels.shared', description: 'hunt.lead', isSecret: true }],
  ['/tournament.html', { title: 'tournament.title', description: 'tournament.preview', isSecret: true }],
]);

const ICON = { path: '/icon-512.png', width: 512, height: 512 };

/** The tags for the head of a page. `game` is undefined on a page that is not a game's, and null where there is no such game. */
export function previewTags(
  request: IncomingMessage,
  locale: Locale,
  game: Overview | null | undefined,
  file: string,
  facts: SiteFacts,
): { title?: string; tags: string } {
  const t = TRANSLATORS.get(locale) ?? english;
  const [siteName, origin] = [facts.name, originOf(request)];
  const page = SHARED_PAGES.get(file);
  const title = game ? titleOf(t, game) : page ? `${t(page.title)} · ${siteName}` : siteName;
  const greeting = game?.stage === 'waiting' && game.seats.owner?.message;
  const who = (): string => nameOf(t, game?.winner && game.seats[game.winner]);
  const outcome = game?.ending && t.markup(`notice.${game.ending}`, { who });
  const lead = greeting ? `${greeting} —` : outcome;
  const description = game
    ? [lead, t('preview.description', { stage: game.stage })].filter(Boolean).join(' ')
    : t(page?.description ?? 'site.description');
  const { path, width, height } = game?.ending ? { path: picturePathOf(game.game), ...PICTURE_SIZE } : ICON;
  const picture = URL.canParse(origin) && { image: origin + path, 'image:width': width, 'image:height': height };
  const tags = [
    ...Object.entries({ title, description, site_name: siteName, type: 'website', ...picture }).map(
      ([name, content]) => ['property', `og:${name}`, content],
    ),
    ['name', 'description', description],
    ['name', SITE_FACTS_TAG, JSON.stringify(facts)],
    ['name', 'twitter:card', outcome ? 'summary_large_image' : 'summary'],
    // Whoever has a game's address can watch it, so it is kept out of search engines.
    ...(game === undefined && !page?.isSecret && file !== '/admin.html' ? [] : [['name', 'robots', 'noindex']]),
  ].map(([key, name, content]) => html`<meta ${key}="${name}" content="${content}" />`);
  return {
    tags: (tags as string[]).join(''),
    ...(game && { title: (html`<title>${title} · ${siteName}</title>` as string).toString() }),
  };
}
