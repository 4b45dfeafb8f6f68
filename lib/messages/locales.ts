export const LOCALES = ['en', 'pt-BR', 'es', 'ru'] as const;
export type Locale = (typeof LOCALES)[number];

export const DEFAULT_LOCALE: Locale = 'en';

/** Each in its own words. */
export const LOCALE_NAMES: Readonly<Record<Locale, string>> = {
  en: 'English',
  'pt-BR': 'Português',
  es: 'Español',
  ru: 'Русский',
};

/** Set only by choosing a language in the settings. */
export const LOCALE_COOKIE = 'wardroom_locale';
/** In this header the development server tells Next.js the visitor's language. */
export const LOCALE_HEADER = 'x-wardroom-locale';
