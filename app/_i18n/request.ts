import compile from '@eloqnt/icu-minify/compile';
import { getRequestConfig } from 'next-intl/server';
import { cookies, headers } from 'next/headers';
import { MESSAGES } from '@/lib/messages/all';
import type { LOCALES } from '@/lib/messages/locales';
import { LOCALE_COOKIE } from '../_settings/cookies';
import { localeFor } from './negotiate';

declare module 'next-intl' {
  interface AppConfig {
    Locale: (typeof LOCALES)[number];
    Messages: (typeof MESSAGES)['en'];
  }
}

/** Parsed here, so that the browser needs no parser. The result is typed as its source, which is what next-intl checks keys by. */
function compiled<Source extends object>(messages: Source): Source {
  const entries = Object.entries(messages as Record<string, string | object>);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, typeof value === 'string' ? compile(value) : compiled(value)]),
  ) as Source;
}

// The compiler's objects have no prototype, and React sends only plain ones to the browser.
const COMPILED = structuredClone(compiled(MESSAGES));

export default getRequestConfig(async () => {
  const locale = localeFor((await cookies()).get(LOCALE_COOKIE)?.value, (await headers()).get('accept-language') ?? '');
  return { locale, messages: COMPILED[locale], timeZone: 'UTC' };
});
