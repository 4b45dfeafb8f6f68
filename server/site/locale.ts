import type { IncomingMessage } from 'node:http';
import { match } from '@formatjs/intl-localematcher';
import { parse } from 'hono/utils/cookie';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { DEFAULT_LOCALE, type Locale, LOCALE_COOKIE, LOCALES } from '@/lib/messages/locales';

/** The library refuses a whole list for one tag that is not well formed, such as "*". */
function isWellFormed(tag: string): boolean {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

const MAX_LANGUAGES = 20;

function localeFor(acceptLanguage: string): Locale {
  const wanted = new Negotiator({ headers: { 'accept-language': acceptLanguage } }).languages().slice(0, MAX_LANGUAGES);
  return match(wanted.filter(isWellFormed), LOCALES, DEFAULT_LOCALE) as Locale;
}

/** Few visitors differ in what they ask for, and matching it takes longer than sending a page. */
const matched = new LRUCache<string, Locale>({ max: 1_000, memoMethod: (accepted) => localeFor(accepted) });

export function localeOf({ headers }: IncomingMessage): Locale {
  const chosen = parse(headers.cookie ?? '', LOCALE_COOKIE)[LOCALE_COOKIE];
  return LOCALES.find((locale) => locale === chosen) ?? matched.memo(headers['accept-language'] ?? '');
}
