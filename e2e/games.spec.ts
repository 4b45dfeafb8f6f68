import { NETWORK_NAME } from '../playwright.config';
import { bothReady, meet, playOutAgainstComputer, playToVictory } from './support/player';
import { DESKTOP, expect, PHONE, test } from './support/test';

test('two strangers meet in the lobby and play to the end, and their fleets reach the statistics', async ({
  newPlayer,
}) => {
  const [host, guest, onlooker] = [await newPlayer(), await newPlayer(), await newPlayer()];
  for (const { page } of [guest, onlooker]) {
    await page.goto('/select');
    await expect(page.getByRole('heading', { name: 'Calm waters' })).toBeVisible();
  }
  await host.create({ opponent: 'Anyone', rules: 'Standard', greeting: 'Fair winds!' });
  await host.ready();

  await expect(onlooker.page.getByRole('listitem')).toHaveText(/Ada.*Fair winds!.*Standard · 10×10, 5 ships/);
  await guest.page.getByRole('link', { name: /Ada/ }).click();
  await guest.join();
  await expect(onlooker.page.getByRole('heading', { name: 'Calm waters' })).toBeVisible();
  await guest.ready();
  await host.expectRound(1);
  await playToVictory(host, guest);

  await expect(host.page.getByRole('heading', { name: /Grace.*5 of 5 sunk/ })).toBeVisible();
  await expect(host.page.getByRole('region', { name: 'Shots' }).getByRole('row')).toHaveCount(1 + 17);
  expect(await guest.cells('enemyWaters', /^[A-Z]/)).toEqual(await host.shipCells());

  await onlooker.page.goto('/stats');
  await expect(onlooker.page.getByRole('heading', { name: 'People, from 2 fleets' })).toBeVisible();
  const corner = (map) => onlooker.page.getByRole('table', { name: map }).getByRole('cell').first();
  await expect(corner(/^Exact odds/)).toHaveAccessibleName('A1, 12%');
  for (const map of [/^Exact odds/, /than chance/]) await expect(corner(map)).toHaveCSS('background-color', /^oklab/);
  await expect(corner(/than chance/)).toHaveAccessibleName(/^A1, (-12|\+38|\+88) points$/);
  await onlooker.page.getByRole('radio', { name: 'Arranged' }).check();
  await expect(onlooker.page.getByRole('heading', { name: 'No fleets yet' })).toBeVisible();
});

test('two friends play by a private link, which the lobby never shows', async ({ newPlayer, server }) => {
  const [host, guest] = [
    await newPlayer({ ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] }),
    await newPlayer(),
  ];
  await host.create();
  await expect(host.page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await host.press('Copy');
  await expect(host.button('Copied')).toBeVisible();
  expect(await server.call('/games')).toEqual([]);

  await guest.page.goto(await host.page.evaluate(() => navigator.clipboard.readText()));
  await expect(guest.page.getByRole('heading', { name: 'Ada invites you to a game' })).toBeVisible();
  await guest.join();
  await bothReady(guest, host);
  await expect(guest.page).toHaveURL(host.page.url());
  await playToVictory(guest, host);

  await guest.page.goto('/');
  await expect(guest.page.getByRole('link', { name: /Against Ada.*Quick.*Won/ })).toBeVisible();
  await expect(guest.page.getByLabel('Your name')).toHaveValue('Grace');
});

test('both fleets going down in one round is a draw', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await meet(host, guest);
  const [hostShips, guestShips] = [await host.shipCells(), await guest.shipCells()];
  for (const [index, cell] of guestShips.entries()) {
    for (const player of [host, guest]) await player.expectRound(index + 1);
    await host.fire(cell);
    await guest.fire(hostShips[index]);
  }
  for (const player of [host, guest]) await expect(player.status).toContainText("It's a draw.");
});

test('a phone plays the computer by touch, two taps from the menu, with no need to scroll', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.goto('/');
  await expect(player.page.getByLabel('Your name')).not.toHaveValue('');
  await player.press(/^Play the computer/);
  await expect(player.button('Ready')).toBeEnabled();
  await player.press('Ready');
  await player.expectRound(1);
  const fleets = player.page.getByRole('list');
  for (const part of [player.status, player.enemyWaters, player.ownWaters, fleets.first(), fleets.last()]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const target = await player.enemyWaters.boundingBox();
  expect(target.width).toBeGreaterThanOrEqual(320);

  expect(await playOutAgainstComputer(player)).toBeGreaterThanOrEqual(17);
  expect(await player.enemyWaters.boundingBox()).toEqual(target);
  await player.press('Enlarge your waters');
  expect(await player.ownWaters.boundingBox()).toEqual(target);

  await player.press('Rematch');
  await expect(player.status).toContainText('Place your fleet.');
});

test('a whole game works over plain HTTP, under a name other than localhost', async ({ newPlayer, server }) => {
  const options = { ...DESKTOP, baseURL: server.url.replace('127.0.0.1', NETWORK_NAME) };
  const [host, guest] = [await newPlayer(options), await newPlayer(options)];
  await host.create();
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await host.press('Copy');
  await expect(host.button('Copied')).toBeVisible();
  await guest.page.goto(await host.invitation());
  await guest.join();
  await bothReady(host, guest);
  await playToVictory(host, guest);
});

test('the choices for a new game outlast Back and a reload, and a link gets what it asks for', async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  const checked = (name) => expect(page.getByRole('radio', { name })).toBeChecked();
  await player.create({ opponent: 'Anyone', rules: 'Salvo', greeting: 'Fair winds!' });
  await page.goBack();
  await checked(/^Salvo/);
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await page.getByRole('spinbutton', { name: 'Columns' }).fill('13');
  await page.reload();
  await checked(/^Anyone/);
  await expect(page.getByRole('spinbutton', { name: 'Columns' })).toHaveValue('13');
  await expect(page.getByLabel('Greeting')).toHaveValue('Fair winds!');
  await page.goto('/create?rules=quick');
  await page.getByRole('radio', { name: /^Salvo/ }).check();
  await page.goto('/create?rules=quick');
  await checked(/^Quick/);
});

test('typing a greeting does not have custom rules checked again', async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await page.goto('/create?opponent=friend');
  await page.getByRole('radio', { name: /^Custom/ }).check();
  const verdict = page.getByRole('status').filter({ hasText: /\d{3},\d{3}/ });
  await expect(verdict).toBeVisible();
  await page.route('**/api/rules/check*', () => undefined);
  await page.getByLabel('Greeting').pressSequentially('Ahoy');
  await expect(page.getByLabel('Greeting')).toHaveValue('Ahoy');
  await expect(verdict).toBeVisible();
});
