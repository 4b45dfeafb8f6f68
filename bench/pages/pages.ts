import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { range } from '@/lib/battleship/grid';
import type { Ticket } from '@/lib/protocol/room';
import { SEATS } from '@/lib/seat';
import { ensureBrowser } from '../../scripts/browser.js';
import { percentile, rounded } from '../figures';
import { act, call, seatTwo, serveWardroom } from '../serving';

const LARGEST = { width: 20, height: 20, ships: [[4, 20]] };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const TAPS = 20;
const IDLE_MS = 12_000;
/** Words that only this code has. */
const SIGNS = { checkers: 'draughts-piece', review: 'skillAndLuck' };

const BARE_GRID = `<meta name="viewport" content="width=device-width"><div role="grid" style="display:grid;grid-template-columns:repeat(20,17px)"
  onclick="event.target.innerHTML = '<svg></svg>'; event.target.ariaLabel = 'aimed'">${range(400)
    .map((index) => `<div data-index="${index}" style="height:17px;overflow:hidden"></div>`)
    .join('')}</div>`;

async function seated(browser: Browser, url: string, ticket: Ticket): Promise<Page> {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(
    (held) => localStorage.setItem('wardroom:seats', JSON.stringify({ state: { seats: [held] }, version: 0 })),
    { ...ticket, seat: 'owner' },
  );
  await page.goto(`${url}/game/${ticket.game}`);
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

/** From the finger's lifting to just after the frame that shows the mark. */
async function tapTimes(page: Page): Promise<number[]> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times: number[] = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const cell = page
      .getByRole('grid')
      .first()
      .locator(`[data-index="${42 + (tap % 5) + 20 * Math.floor(tap / 5)}"]`);
    const timing = await cell.evaluateHandle((element) => {
      let lifted = 0;
      element.addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp));
      const shown = new Promise<number>((resolve) => {
        const afterFrame = (): void =>
          void scheduler.postTask(() => resolve(performance.now() - lifted), { priority: 'user-blocking' });
        new MutationObserver(() => requestAnimationFrame(afterFrame)).observe(element, { childList: true });
      });
      return { shown };
    });
    await cell.tap();
    times.push(await timing.evaluate(({ shown }) => shown));
    await pause(350);
  }
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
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

  await bare.goto('about:blank');
  await bare.setContent(BARE_GRID);
  const taps = { 'a bare grid': await tapTimes(bare), wardroom: await tapTimes(battle) };
  console.table(
    Object.entries(taps).map(([page, times]) => ({
      page,
      'tap to mark, p50 ms': rounded(percentile(times, 50)),
      'p95 ms': rounded(percentile(times, 95)),
      ratio: rounded(percentile(times, 50) / percentile(taps['a bare grid'], 50)),
    })),
  );

  await battle.reload();
  async function round(x: number): Promise<void> {
    for (const seat of SEATS) await act(url, seats[seat], 'shoot', { x, y: 0 });
    await battle.getByText(`Round ${x + 2}:`).waitFor();
    await pause(500);
  }
  await round(0);
  const changes = {
    'a round on 20x20': await changesDuring(battle, () => round(1)),
    idle: await changesDuring(battle, () => pause(IDLE_MS)),
  };
  console.table(changes);
  await browser.close();
  await stop();
}
