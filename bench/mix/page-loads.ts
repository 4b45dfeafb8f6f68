import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { ensureBrowser } from '@/scripts/browser.js';
import type { Served } from '../serving';
import type { RecordedRequest } from '../speed/probe';

/** The requests for pages and files that a browser makes at each step of a visit. */
export interface Loads {
  readonly menu: readonly RecordedRequest[];
  readonly lobby: readonly RecordedRequest[];
  readonly battleship: readonly RecordedRequest[];
  readonly checkers: readonly RecordedRequest[];
}

/** With an empty cache, and with a full one. */
export type PageLoads = Readonly<Record<'first' | 'again', Loads>>;

/** Drives Chromium through the real pages, and has the server note what it is asked for. */
export async function recordPageLoads({ url, usage }: Served): Promise<PageLoads> {
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  const context = await browser.newContext({ baseURL: url, viewport: { width: 1280, height: 800 } });

  async function visit(): Promise<Loads> {
    const page = await context.newPage();
    async function recorded(step: () => Promise<unknown>): Promise<RecordedRequest[]> {
      await usage({ recordsRequests: true });
      await step();
      await pause(1_000);
      return (await usage()).requests.filter(({ path }) => !/^\/(api|socket\.io)\//.test(path));
    }
    const follow = (name: string): Promise<void> => page.getByRole('link', { name, exact: true }).click();
    const menu = await recorded(() => page.goto('/'));
    const battleship = await recorded(async () => {
      await page.getByRole('button', { name: /computer/ }).click();
      await page.getByRole('button', { name: 'Ready' }).click();
      await page.getByText('Round 1:').waitFor();
    });
    const lobby = await recorded(() => follow('Lobby'));
    const checkers = await recorded(async () => {
      await follow('New game');
      await page.getByRole('radio', { name: 'Checkers' }).check();
      await page.getByRole('button', { name: 'Create game' }).click();
      await page.getByRole('grid').waitFor();
    });
    await page.close();
    return { menu, lobby, battleship, checkers };
  }

  const loads = { first: await visit(), again: await visit() };
  await browser.close();
  return loads;
}
