/** @type {import('next').NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // Titles and previews go in the head for every visitor, and not only for the chat apps that Next.js knows.
  htmlLimitedBots: /.*/,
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
