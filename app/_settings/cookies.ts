import type { Locale } from '@/lib/messages/locales';

/** Cookies, so that a page arrives in the right language and colours. Each is set only by choosing in the settings. */
export const LOCALE_COOKIE = 'wardroom_locale';
export const THEME_COOKIE = 'wardroom_theme';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function remember(cookie: typeof LOCALE_COOKIE | typeof THEME_COOKIE, choice: Locale | Theme): void {
  document.cookie = `${cookie}=${choice}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** The page's colour, for the browser's own bars. */
export const THEME_COLOURS = { light: '#f4efe2', dark: '#0a1626' } as const;
