import { match } from '@formatjs/intl-localematcher';
import Negotiator from 'negotiator';
import { DEFAULT_LOCALE, type Locale, LOCALES } from '@/lib/messages/locales';

/** The library refuses a whole list for one tag that is not well formed, such as "*". */
function isWellFormed(tag: string): boolean {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

const MAX_LANGUAGES = 20;

export function localeFor(chosen: string | undefined, acceptLanguage: string): Locale {
  const wanted = new Negotiator({ headers: { 'accept-language': acceptLanguage } }).languages().slice(0, MAX_LANGUAGES);
  return (
    LOCALES.find((locale) => locale === chosen) ??
    (match(wanted.filter(isWellFormed), LOCALES, DEFAULT_LOCALE) as Locale)
  );
}
