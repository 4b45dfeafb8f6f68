import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['server/{store,rooms,http,socket}/**/*.test.ts', 'server/**/*.cluster.ts'],
    globalSetup: [base.test.globalSetup, 'server/testing/start-postgresql.ts'],
  },
});
