import { defineConfig } from '@playwright/test';
import { ensureBrowser } from '@/scripts/browser.js';

/** Tests reach the server under this name to see it as a friend on the local network does: not a secure context. */
export const NETWORK_NAME = 'wardroom.test';

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'package/**',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: ensureBrowser(),
      args: [`--host-resolver-rules=MAP ${NETWORK_NAME} 127.0.0.1`],
    },
  },
});
