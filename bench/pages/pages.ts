import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import type { Credentials } from '@/lib/protocol/room';
import { SEATS } from '@/lib/seat';
import { ensureBrowser } from '@/scripts/browser.js';
import { act, call, seatTwo } from '@/server/testing/api-client';
import { rounded } from '../report';
import { serveWardroom } from '../serving';
import { benchEffects } from './effects';
import { benchTaps } from './taps';

const LARGEST = { width: 20, height: 20, ships: [[4, 20]] };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const IDLE_MS = 12_000;
/** Words that only this code has. */
const SIGNS = { checkers: 'draughts-piece', review: 'skillAndLuck' };

async function seated(browser: Browser, url: string, credentials: Credentials): Promise<Page> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.addInitScript(
    (held) => localStorage.setItem('wardroom:seats', JSON.stringify({ state: { seats: [held] }, version: 0 })),
    { ...credentials, seat: 'owner' },
  );
  await page.goto(`${url}/game/${credentials.game}`);
  await page.getByRole('grid').first().waitFor();
  return page;
}

/** All that the page has fetched by the time that it is at rest. */
async function scriptsOf(page: Page): Promise<{ kilobytes: number; has: string }> {
  await page.waitForLoadState('networkidle');
  const addresses = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = await Promise.all(
    addresses.filter((address) => /\.js($|\?)/.test(address)).map(async (address) => (await fetch(address)).text()),
  );
  const has = Object.entries(SIGNS).flatMap(([name, sign]) =>
    scripts.some((script) => script.includes(sign)) ? [name] : [],
  );
  return { kilobytes: scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1_000, has: has.join() };
}

async function changesDuring(page: Page, work: () => Promise<unknown>): Promise<{ changes: number; cells: number }> {
  const watch = await page.evaluateHandle(() => {
    const seen: MutationRecord[] = [];
    new MutationObserver((records) => seen.push(...records)).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    return seen;
  });
  await work();
  return watch.evaluate((seen) => ({
    changes: seen.length,
    cells: new Set(seen.flatMap(({ target }) => (target instanceof Element && target.closest('[role=gridcell]')) || []))
      .size,
  }));
}

export async function benchPages(): Promise<void> {
  const { url, stop } = await serveWardroom();
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const seats = await seatTwo(url, LARGEST);
  for (const seat of SEATS) await act(url, seats[seat], 'setmap', await call(url, '/rules/shuffle', LARGEST));

  const battle = await seated(browser, url, seats.owner);
  const bare = await browser.newPage(PHONE);
  await bare.goto(`${url}/nowhere`);
  const checkers = await seated(browser, url, (await seatTwo(url, 'checkers')).owner);
  const loaded = {
    'a page with no game': await scriptsOf(bare),
    battleship: await scriptsOf(battle),
    checkers: await scriptsOf(checkers),
  };
  const least = loaded['a page with no game'].kilobytes;
  console.table(
    Object.entries(loaded).map(([page, { kilobytes, has }]) => ({
      page,
      'kB gzipped': rounded(kilobytes),
      ratio: rounded(kilobytes / least),
      has,
    })),
  );
  await checkers.close();

  let rounds = 0;
  async function round(): Promise<void> {
    const cell = { x: rounds++, y: 0 };
    for (const seat of SEATS) await act(url, seats[seat], 'shoot', cell);
    await battle.getByText(`Round ${rounds + 1}:`).waitFor();
    await battle.locator('.effects').last().waitFor({ state: 'detached' });
  }
  await round();
  const changes = {
    'a round on 20x20': await changesDuring(battle, round),
    idle: await changesDuring(battle, () => pause(IDLE_MS)),
  };
  console.table(changes);

  await benchTaps(battle, bare, async (cell) => {
    await battle.getByRole('button', { name: 'Fire', exact: true }).tap();
    await act(url, seats.player, 'shoot', cell);
    await battle.getByText(`Round ${++rounds + 1}:`).waitFor();
  });
  await Promise.all([battle.close(), bare.close()]);
  await benchEffects(url, (credentials) => seated(browser, url, credentials));
  await browser.close();
  await stop();
}
