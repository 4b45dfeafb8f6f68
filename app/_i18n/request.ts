import compile from '@eloqnt/icu-minify/compile';
import { getRequestConfig } from 'next-intl/server';
import { headers } from 'next/headers';
import { MESSAGES } from '@/lib/messages/all';
import { DEFAULT_LOCALE, LOCALE_HEADER, LOCALES } from '@/lib/messages/locales';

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
  // The pages are built once for each language.
  const asked = process.env.WARDROOM_LOCALE ?? (await headers()).get(LOCALE_HEADER);
  const locale = LOCALES.find((one) => one === asked) ?? DEFAULT_LOCALE;
  return { locale, messages: COMPILED[locale], timeZone: 'UTC' };
});
