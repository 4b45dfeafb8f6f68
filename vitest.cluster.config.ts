import { defineConfig } from 'vitest/config';
import base from './vitest.config';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [
      'server/{store,rooms,players,tournaments,admin,http,socket,games}/**/*.test.ts',
      'server/**/*.cluster.ts',
    ],
    globalSetup: [base.test.globalSetup, 'server/testing/postgresql.ts'],
  },
});
