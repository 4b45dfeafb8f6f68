// The addresses of the pages, as the server and the service worker both read them.

const GAME_PAGE = /^\/(?:game|join)\/([^/%]+?)(\.txt)?$/;

/** The id in the address of a game's page. */
export function gameIn(path: string): string | undefined {
  return GAME_PAGE.exec(path)?.[1];
}

/** The built file that answers an address. Every game has the same page, and the router asks for a page's data with ".txt". */
export function fileFor(path: string): string {
  const page = path === '/' ? '/index' : path.replace(GAME_PAGE, '/game$2');
  return /\.(txt|webmanifest)$/.test(page) ? page : `${page}.html`;
}

/** Where one build's files for one language can be had, or else nothing: never those of another build. */
export function offlineFolder(build: string, locale: string): string {
  return `/offline/${build}/${locale}`;
}

export const SERVICE_WORKER = '/service-worker.js';
