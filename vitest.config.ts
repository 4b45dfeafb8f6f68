import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  assetsInclude: ['**/*.bin'],
  test: {
    include: ['{app,lib,server}/**/*.test.ts'],
    globalSetup: 'server/testing/bundle-workers.ts',
    setupFiles: 'lib/testing/seed-properties.ts',
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
