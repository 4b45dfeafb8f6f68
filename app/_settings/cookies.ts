import type { Locale, LOCALE_COOKIE } from '@/lib/messages/locales';

/** Set only by choosing colours in the settings. */
export const THEME_COOKIE = 'wardroom_theme';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function remember(cookie: typeof LOCALE_COOKIE | typeof THEME_COOKIE, choice: Locale | Theme): void {
  document.cookie = `${cookie}=${choice}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** The page's colour, for the browser's own bars. */
export const THEME_COLOURS = { light: '#f4efe2', dark: '#0a1626' } as const;

/** It runs before the first paint, so that a page never flashes in the other colours. The first theme-color that applies wins. */
export const THEME_SCRIPT = `{
const theme = /\\b${THEME_COOKIE}=(light|dark)/.exec(document.cookie)?.[1];
if (theme) {
document.documentElement.dataset.theme = theme;
document.head.prepend(Object.assign(document.createElement('meta'), { name: 'theme-color', content: ${JSON.stringify(THEME_COLOURS)}[theme] }));
}}`;
