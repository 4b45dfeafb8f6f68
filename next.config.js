import process from 'node:process';

const isBuild = process.env.NODE_ENV === 'production';

/** @type {import('next').NextConfig} */
const config = {
  agentRules: false,
  // The pages are built as files, which server/site serves. Next.js itself runs only under `npm run dev`.
  ...(isBuild
    ? { output: 'export', generateBuildId: () => process.env.WARDROOM_BUILD ?? null }
    : {
        rewrites: () => [
          { source: '/:place(game|join)/:game', destination: '/game' },
          { source: '/player/:player', destination: '/player' },
          { source: '/hunt/:hunt', destination: '/hunt' },
          { source: '/tournament/:tournament', destination: '/tournament' },
          { source: '/t', destination: '/tournaments' },
        ],
      }),
  // A worker obeys the content security policy that its script was cached with. Change this when workers need a new policy.
  outputHashSalt: 'webassembly',
  images: { unoptimized: true },
  devIndicators: false,
  // Without this, a link or a change of language that is tapped offline trades the game for the browser's error page.
  experimental: { useOffline: true },
  // `npm test` runs tsc, so a host's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    root: import.meta.dirname,
    // These aliases are all that the pages need of next-intl's plugin, which would load a compiler at every start.
    resolveAlias: {
      'next-intl/config': './app/_i18n/request.ts',
      'use-intl/format-message': './node_modules/use-intl/dist/esm/production/format-message/format-only.js',
    },
  },
};

export default config;
