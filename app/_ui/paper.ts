/** The page's colour, for the browser's own bars. */
export const THEME_COLOURS = { light: '#f4efe2', dark: '#0a1626' } as const;
