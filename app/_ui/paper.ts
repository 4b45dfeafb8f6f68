/** The page's colour, for the browser's own bars. */
export const PAPER = { light: '#f4efe2', dark: '#0a1626' } as const;
