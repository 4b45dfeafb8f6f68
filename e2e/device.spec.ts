import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { NETWORK_NAME } from '@/playwright.config';
import { board, pick, playOut, plies, squaresThat } from './support/checkers';
import { Player, playOutAgainstComputer } from './support/player';
import { inBattle } from './support/scripted';
import { BUILT_PROGRAM } from './support/server';
import { expect, PHONE, test } from './support/test';
import { gunzipSync, gzipSync } from 'node:zlib';

/** A first shot has the browser fetch its copy of the pages. */
async function withOfflineCopy(newPlayer, server) {
  const player = await newPlayer({ serviceWorkers: 'allow' });
  const seats = await inBattle(player, server);
  await player.fire('A1');
  await player.page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  return { ...seats, browser: player };
}

async function reopened({ page }: Player, address: string) {
  const next = await page.context().newPage();
  await page.close();
  await next.goto(address);
  return new Player(next);
}

test('after one game, both games open with no network, and are played, resumed and reviewed', async ({
  newPlayer,
  server,
}) => {
  const { browser } = await withOfflineCopy(newPlayer, server);
  await server.stop();
  await browser.page.context().setOffline(true);

  let player = await reopened(browser, '/');
  await expect(player.status).toContainText('You are offline.');
  await expect(player.page.getByText('It needs a connection.')).toBeVisible();
  await player.press('Quick match');
  await expect(player.page.getByText('The server cannot be reached.')).toBeVisible();

  await player.page.getByRole('link', { name: 'New game' }).click();
  for (const choice of [/^Admiral/, /^Quick/]) await player.page.getByRole('radio', { name: choice }).check();
  await player.press('Create game');
  await player.ready();
  await expect(player.page.getByRole('banner')).toContainText('Offline');
  await player.fire('D4');
  await player.expectRound(2);
  await player.target('G7').click({ button: 'right' });

  player = await reopened(player, '/');
  await player.page.getByRole('link', { name: /Against Computer Admiral.*Offline.*Your move/ }).click();
  await expect(player.target('D4')).toHaveAccessibleName(/miss|hit/);
  await expect(player.target('G7')).toHaveAccessibleName('G7, pencilled as water');
  await player.target('G7').click({ button: 'right' });
  await playOutAgainstComputer(player);
  await expect(player.endCard).toContainText(/Accuracy\d+%.*Fair play verified/);
  await expect(player.button('Share')).toBeHidden();
  await player.page.getByRole('link', { name: 'Review' }).click();
  await expect(player.page.getByRole('heading', { name: 'Skill and luck' })).toBeVisible();

  await player.page.goto('/create?rules=checkers&fen=B:W18,27:B11,14');
  await player.press('Create game');
  await pick(player, 14, 32);
  await expect(player.endCard).toContainText('Victory');
  await player.press('Next opponent: Ensign');
  await expect(player.page.getByRole('heading', { name: 'Ensign' })).toBeVisible();

  await player.page.goto('/create?rules=checkers');
  await player.page.getByRole('radio', { name: 'Commodore' }).check();
  await player.press('Create game');
  await pick(player, 11, 15);
  await expect(plies(player)).toHaveCount(2);
  await player.page.reload();
  await expect(board(player)).toBeVisible();
  await playOut(player);
  await player.page.getByRole('link', { name: 'Review' }).click();
  await expect(player.page.getByRole('heading', { name: 'Evaluation' })).toBeVisible();

  await server.start();
  expect(await server.call('/stats/rulesets')).not.toContainEqual(expect.objectContaining({ fleets: 1 }));
  const cached = await player.page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(cached.length).toBeGreaterThan(20);
  expect(cached.filter((path) => /^\/(api|socket\.io)/.test(path))).toEqual([]);
});

/** The built program as a later release would be: another build id, and every script under another name. */
function laterRelease() {
  const [from, folder] = [join(dirname(BUILT_PROGRAM), '..'), mkdtempSync(join(tmpdir(), 'wardroom-later-'))];
  const isKept = (path) => !path.endsWith('.br');
  for (const part of ['dist', 'prisma', 'presets.json', 'package.json'])
    cpSync(join(from, part), join(folder, part), { recursive: true, filter: isKept });
  symlinkSync(join(from, 'node_modules'), join(folder, 'node_modules'));
  const site = join(folder, 'dist/site');
  const build = readFileSync(join(site, 'build'), 'utf8');
  const later = 'f'.repeat(build.length);
  const rewritten = (text) => text.replaceAll(build, later).replaceAll('static/chunks/', 'static/later_/');
  for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (path.endsWith('.gzip')) writeFileSync(path, gzipSync(rewritten(String(gunzipSync(readFileSync(path))))));
  }
  writeFileSync(join(site, 'build'), later);
  for (const [was, is] of [
    ['chunks', 'later_'],
    [build, later],
  ])
    renameSync(join(site, 'shared/_next/static', was), join(site, 'shared/_next/static', is));
  return { folder, program: join(folder, 'dist/wardroom.js'), build, later };
}

test('the endgame tables come with the first game of checkers, and are kept for when there is no network', async ({
  newPlayer,
  server,
}) => {
  const { browser: player } = await withOfflineCopy(newPlayer, server);
  const { page } = player;
  const keptTables = () =>
    page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return all.flat().filter(({ url }) => url.includes('/endgames.')).length;
    });
  expect(await keptTables()).toBe(0);
  await page.goto('/create?rules=checkers');
  await player.press('Create game');
  await pick(player, 11, 15);
  await expect.poll(keptTables).toBe(1);

  await server.stop();
  await page.context().setOffline(true);
  await page.goto('/create?rules=checkers&fen=B:WK32:BK1');
  await player.press('Create game');
  await player.press('Offer a draw');
  await expect(player.endCard).toContainText('Draw');
  // The sides are even, and the computer's win is too far off for its search.
  await page.goto('/create?rules=checkers&fen=B:WK5,K28:BK4,K13');
  await player.press('Create game');
  await player.press('Offer a draw');
  await expect(player.status).toContainText('declined');
});

test('an upgrade leaves a game in play alone, and comes whole with the next visit, offline too', async ({
  newPlayer,
  server,
}) => {
  const { browser: player, scripted, player: rival } = await withOfflineCopy(newPlayer, server);
  const { page } = player;
  const release = laterRelease();
  const buildOf = () => page.locator('meta[name=build]').getAttribute('content');
  const workers = () =>
    page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return { installing: Boolean(installing), waiting: Boolean(waiting) };
    });
  await page.evaluate(() => (window.isSamePage = true));
  await server.stop();
  server.program = release.program;
  await server.start();

  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(workers, { timeout: 90_000 }).toEqual({ installing: false, waiting: true });
  await scripted.act(rival, 'shoot', { x: 0, y: 0 });
  await player.expectRound(2);
  // The server no longer has this page's code for the settings.
  await player.press('Settings');
  await expect(page.getByRole('dialog')).toContainText('Language');
  expect([await buildOf(), await page.evaluate(() => window.isSamePage)]).toEqual([release.build, true]);

  await page.goto('/');
  expect(await buildOf()).toBe(release.later);
  // Chromium hands over only once it has stopped the old worker, and under a debugger it may leave that running for minutes.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('ServiceWorker.enable');
  await expect(async () => {
    await devTools.send('ServiceWorker.stopAllWorkers');
    await page.reload();
    await expect.poll(workers, { timeout: 8_000 }).toEqual({ installing: false, waiting: false });
  }).toPass({ timeout: 90_000 });
  await server.stop();
  await page.context().setOffline(true);
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.reload();
  await player.press(/^Play the computer/);
  await player.ready();
  await player.expectRound(1);
  expect(await buildOf()).toBe(release.later);
  expect(scripts.length).toBeGreaterThan(5);
  expect(scripts.filter((url) => url.includes('/chunks/'))).toEqual([]);
  rmSync(release.folder, { recursive: true });
});

test('two people play Battleship on one phone over plain HTTP, and the curtain holds no fleet', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ ...PHONE, baseURL: server.url.replace('127.0.0.1', NETWORK_NAME) });
  const { page } = player;
  await page.goto('/');
  await page.getByRole('link', { name: 'Two players on one device' }).tap();
  await player.giveName('Ada');
  await page.getByLabel('The other player’s name').fill('Sam');
  for (const rules of [/^Quick/, /^Custom/]) await page.getByRole('radio', { name: rules }).check();
  for (const size of [4, 3]) await page.getByRole('spinbutton', { name: `Ships of ${size} cells` }).fill('0');
  await player.press('Create game');

  async function handTo(name) {
    await expect(page.getByRole('heading', { name: `Hand to ${name}` })).toBeVisible();
    await expect(page.locator('.board')).toHaveCount(0);
    expect(await page.locator('main').innerHTML()).not.toMatch(/Patrol Boat/);
    await expect(player.button(`I am ${name}`)).not.toBeFocused();
    // At its edge, as a tap on a cell that lay under the same spot would be ignored as the second of two.
    await player.button(`I am ${name}`).tap({ position: { x: 3, y: 28 } });
  }
  await handTo('Ada');
  await player.ready();
  await handTo('Sam');
  await player.ready();
  await player.expectRound(1);
  const [samsShips, samsWater] = [await player.shipCells(), await player.emptyCells()];
  await page.reload();
  await handTo('Ada');
  const adasWater = await player.emptyCells();
  expect(adasWater).not.toEqual(samsWater);

  // Whoever ends a round also begins the next, so the phone changes hands once a round.
  const targets = { Ada: samsShips, Sam: adasWater };
  let [holder, other] = ['Ada', 'Sam'];
  for (const round of samsShips.keys()) {
    await player.expectRound(round + 1);
    await player.fire(targets[holder][round]);
    [holder, other] = [other, holder];
    await handTo(holder);
    await player.expectRound(round + 1);
    await player.fire(targets[holder][round]);
  }
  await expect(player.endCard).toContainText(/Ada wins!.*Ada.*Shots4.*Sam.*Shots4.*Fair play verified/);
  await player.press('Rematch');
  await handTo('Ada');
  await expect(player.button('Ready')).toBeEnabled();
});

test('a game on this device outlasts storage that fails for a while, and being left while the computer thinks', async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await page.route('**/api/games', (route) => route.abort());
  await page.goto('/create?rules=checkers');
  await player.press('Create game');
  await expect(page.getByRole('banner')).toContainText('Offline');

  await pick(player, 11, 15);
  await expect(plies(player)).not.toHaveCount(0);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.mend = () => (IDBDatabase.prototype.transaction = transaction);
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('The connection is lost', 'UnknownError');
    };
    new BroadcastChannel('wardroom:device').postMessage(location.pathname.split('/')[2]);
  });
  await expect(player.status).toContainText('The game cannot go on just now');
  await page.evaluate(() => window.mend());
  await expect(plies(player)).toHaveCount(2);

  await pick(player, ...(await squaresThat(player, /can move|can capture/)).slice(0, 1));
  await pick(player, ...(await squaresThat(player, /move here/)).slice(0, 1));
  await page.getByRole('link', { name: 'Wardroom' }).click();
  await page.getByRole('link', { name: /Against Computer Cadet/ }).click();
  await expect(plies(player)).toHaveCount(4);
  await expect(page.getByText('fresh copy')).toBeHidden();
});

test('Brazilian draughts, a ballot and the analysis board all work with no network', async ({ newPlayer, server }) => {
  const { browser: player } = await withOfflineCopy(newPlayer, server);
  const { page } = player;
  await server.stop();
  await page.context().setOffline(true);

  await page.goto('/create?rules=checkers-brazilian');
  await player.press('Create game');
  await expect(player.status).toContainText('Your move, as White.');
  await pick(player, 'c3', 'd4');
  await expect(plies(player)).toHaveText(['c3-d4', /^[a-h]6-[a-h]5$/]);

  await page.goto('/create?rules=checkers-ballot');
  await player.press('Create game');
  await expect(page.getByText(/^Drawn by lot: /)).toBeVisible();
  await expect(plies(player)).toHaveCount(4);

  await page.goto('/checkers?view=analysis');
  await expect(page.getByRole('region', { name: 'Engine' }).getByRole('listitem')).toHaveCount(3);
});
