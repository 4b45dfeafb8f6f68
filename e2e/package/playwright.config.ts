import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, {
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results',
  workers: 1,
  // Installing may have to compile SQLite.
  timeout: 20 * 60_000,
});
