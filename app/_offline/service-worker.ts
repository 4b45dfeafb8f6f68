import { NetworkOnly, type PrecacheEntry, Serwist } from 'serwist';
import { fileFor, offlineFolder } from '@/lib/pages';
import { showNotifications } from './notifications';

// Keeps one whole build of the pages, in one language, for when the server cannot be reached. It never sees to the API.
// scripts/site.js bundles it, and gives it these values.

declare const BUILD: string;
declare const LOCALE: string;
/** The files that all languages share, and those of this language. */
declare const SHARED: PrecacheEntry[];
declare const TRANSLATED: string[];

interface Client {
  readonly id: string;
}

/** As much of a service worker's scope as is used here. The whole of it cannot be declared beside the DOM. */
declare const self: {
  readonly clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'message',
    hear: (event: { data: unknown; source: Client; waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

/** A network that has not answered by then is taken for none. */
const SILENCE_SECONDS = 4;
const folder = offlineFolder(BUILD, LOCALE);

const serwist = new Serwist({
  precacheEntries: [...SHARED, ...TRANSLATED.map((file) => ({ url: folder + file, revision: null }))],
  precacheOptions: {
    concurrency: 3,
    ignoreURLParametersMatching: [/./],
    // A worker is told what to load in the rest of its address, which it loses if the response has an address of its own.
    plugins: [{ handlerWillRespond: ({ response }) => new Response(response.body, response) }],
  },
  clientsClaim: true,
});

// The server's page comes first, so a new release arrives with the next visit. Scripts are named by their contents, so
// a page gets its own build's whether they come from here or from the server.
serwist.registerCapture(
  ({ sameOrigin, url }) => sameOrigin && TRANSLATED.includes(fileFor(url.pathname)),
  new NetworkOnly({
    networkTimeoutSeconds: SILENCE_SECONDS,
    plugins: [
      {
        fetchDidSucceed({ response }) {
          if (response.status >= 500) throw new Error('A proxy answers, and the server behind it does not');
          return response;
        },
        async handlerDidError({ request }) {
          const kept = await serwist.matchPrecache(folder + fileFor(new URL(request.url).pathname));
          return kept && new Response(kept.body, kept);
        },
      },
    ],
  }),
);

/** The page that has just been left may be listed for a moment longer. */
const LOOKS = 5;
const BETWEEN_LOOKS_MS = 1_000;

/** A page of an older build may still need that build's scripts, so this one takes over only if no such page is open. */
async function takeOverIfAlone({ id }: Client): Promise<void> {
  for (let look = 0; look < LOOKS; look++) {
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    if (pages.every((page) => page.id === id)) return self.skipWaiting();
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS_MS));
  }
}

self.addEventListener('message', (event) => {
  if (event.data === BUILD) event.waitUntil(takeOverIfAlone(event.source));
});
serwist.addEventListeners();
showNotifications();
