// The addresses of the pages, as the server and the service worker both read them.

const GAME_PAGE = /^\/(?:game|join)\/([^/%]+?)(\.txt)?$/;
const OTHER_PAGE_WITH_ID = /^(\/player|\/hunt|\/tournament)\/[^/%]+?(\.txt)?$/;

/** Short enough to read off a wall. It has the list of tournaments, with the field for a code. */
export const TOURNAMENTS_IN_SHORT = '/t';

/** In the query of a tournament's address, it asks for the page for a projector. */
export const SCREEN = 'screen';

/** In the query of a game's address, it asks for the replay alone. */
export const FROM_PROFILE = 'profile';

/** In the query of the front page, it has that say that a profile has just been erased. */
export const ERASED = 'erased';

/** The id in the address of a game's page. */
export function gameIn(path: string): string | undefined {
  return GAME_PAGE.exec(path)?.[1];
}

/** The page that a hunt begins at, and that has its results. */
export function huntPathOf({ id, isDaily }: { id: string; isDaily: boolean }): string {
  return isDaily ? `/daily?date=${id}` : `/hunt/${id}`;
}

/** The built file that answers an address. All games have one page, as do all players, hunts and tournaments. The router asks for a page's data with ".txt". */
export function fileFor(path: string): string {
  const page = (path === '/' ? '/index' : path)
    .replace(GAME_PAGE, '/game$2')
    .replace(OTHER_PAGE_WITH_ID, '$1$2')
    .replace(/^\/t(\.txt)?$/i, '/tournaments$1');
  return /\.(txt|webmanifest)$/.test(page) ? page : `${page}.html`;
}

/** Where one build's files for one language can be had, or else nothing: never those of another build. */
export function offlineFolder(build: string, locale: string): string {
  return `/offline/${build}/${locale}`;
}

export const SERVICE_WORKER = '/service-worker.js';

/** A code for another device travels in the fragment, which a browser sends to no server and so to no log. */
export const HANDOFF_FRAGMENT = '#continue=';
