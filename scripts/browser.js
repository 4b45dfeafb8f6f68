import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { run } from './run.js';

/** The first is Chromium without its windows, in which the tests take a third less time. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** @returns {string | undefined} */
function findBrowser() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH names ${setting}, which does not exist`);
  const candidates = [
    setting,
    ...COMMANDS.map((name) => which.sync(name, { nothrow: true })),
    chromium.executablePath(),
  ];
  return candidates.find((path) => path && existsSync(path)) ?? undefined;
}

/**
 * The browser for the tests: from CHROMIUM_PATH, from PATH, or else newly installed.
 * @returns {string}
 */
export function ensureBrowser() {
  if (!findBrowser()) {
    const isRootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
    if (isRootOnDebian)
      run('apt-get update && apt-get install -y chromium-headless-shell', { DEBIAN_FRONTEND: 'noninteractive' });
    else run('npx --no -- playwright install chromium');
  }
  const browser = findBrowser();
  if (!browser) throw new Error('No Chromium or Chrome was found: set CHROMIUM_PATH');
  return browser;
}
