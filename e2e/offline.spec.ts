import { board, pick, plies } from './support/checkers';
import { inBattle, Scripted, sitIn } from './support/scripted';
import { expect, PHONE, test } from './support/test';

async function goOffline(player) {
  await player.page.context().setOffline(true);
  await expect(player.status).toContainText('Connection lost');
}

/** The page is closed while the network is gone, and opened again once it is back. */
async function reopen({ page }) {
  const address = page.url();
  await page.goto('about:blank');
  await page.context().setOffline(false);
  await page.goto(address);
}

test('a fleet, a shot and a move that are made offline outlast the page, and are sent', async ({
  newPlayer,
  server,
}) => {
  const [player, scripted] = [await newPlayer(), new Scripted(server)];
  const seats = await scripted.seated({ rules: 'quick' });
  await scripted.act(
    seats.player,
    'setmap',
    await server.call('/rules/shuffle', (await scripted.status(seats.player)).ruleset),
  );
  await sitIn(player, seats.owner);
  await expect(player.button('Ready')).toBeEnabled();
  await goOffline(player);
  await player.ready();
  await expect(player.status).toContainText('Your move is kept here');
  await reopen(player);
  await player.expectRound(1);

  await goOffline(player);
  await player.fire('B2');
  await reopen(player);
  await expect(player.status).toContainText('Fired at B2.');

  const checkers = await scripted.seated({ rules: 'checkers' });
  await sitIn(player, checkers.owner);
  await expect(board(player)).toBeVisible();
  await goOffline(player);
  await pick(player, 11, 15);
  await expect(plies(player)).toHaveCount(1);
  await reopen(player);
  await expect.poll(async () => (await scripted.status(checkers.player)).moves).toEqual(['11-15']);
});

test('a shot that the network swallows is sent again, whatever else is answered meanwhile', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer();
  const lateSyncs = [];
  let isAsleep = false;
  await player.page.routeWebSocket(/socket\.io/, (toPage) => {
    const toServer = toPage.connectToServer();
    toPage.onMessage((frame) => {
      if (!isAsleep || !/"sync"|"play"/.test(String(frame))) return toServer.send(frame);
      if (String(frame).includes('"sync"')) return lateSyncs.push(frame);
      isAsleep = false;
      for (const sync of lateSyncs) toServer.send(sync);
    });
  });
  await inBattle(player, server);
  isAsleep = true;
  await player.page.evaluate(() => [1, 2].forEach(() => document.dispatchEvent(new Event('visibilitychange'))));
  await player.fire('B2');
  await expect(player.status).toContainText('Fired at B2.');
});

test('nothing that is tapped offline takes the table away, and all of it works once the network is back', async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const { page } = player;
  await player.create({ opponent: 'Computer' });
  await player.ready();
  await player.expectRound(1);
  await goOffline(player);
  await player.press('Settings');
  await expect(page.getByText('That needs a connection')).toBeVisible();
  await player.press('Close');
  await page.getByRole('link', { name: 'Wardroom' }).click();
  await player.press('Close');
  await player.press('This game');
  await player.press('Close');
  await player.press('Coach');
  await expect(page.getByText('That needs a connection')).toBeVisible();
  await expect(player.enemyWaters).toBeVisible();

  await page.context().setOffline(false);
  await expect(player.target('D4')).toHaveAccessibleName(/odds/);
  await player.press('This game');
  await expect(player.button('Cancel the game')).toBeVisible();
  await page.keyboard.press('Escape');
  await player.press('Settings');
  await expect(page.getByRole('radio', { name: 'Español' })).toBeVisible();
  await goOffline(player);
  await page.getByRole('radio', { name: 'Español' }).check();
  await expect(page.getByText('The language will change once')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(player.enemyWaters).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});

test('a tab that is left open through an upgrade plays on, is checked for fair play, and offers a reload', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(PHONE);
  const { scripted, player: rival } = await inBattle(player, server);
  await scripted.act(rival, 'shoot', { x: 0, y: 0 });
  const checkFetched = player.page.waitForResponse(/static\/chunks/);
  await player.fire('A1');
  await player.expectRound(2);
  await (await checkFetched).finished();
  await player.page.route('**/_next/static/**', (route) => route.fulfill({ status: 404 }));

  await player.press('Settings');
  await expect(player.button('Reload')).toBeVisible();
  await scripted.act(rival, 'resign');
  await expect(player.status).toContainText('You won!');
  await expect(player.button(/verified/i)).toBeVisible();
});

test('a network that swallows the WebSocket handshake gets long polling', async ({ newPlayer, server }) => {
  const player = await newPlayer();
  await player.page.routeWebSocket(/socket\.io/, () => undefined);
  await inBattle(player, server);
  await player.fire('B2');
  await expect(player.status).toContainText('Fired at B2.');
});
