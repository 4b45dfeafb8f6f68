import { bothReady, Player } from './support/player';
import { Scripted } from './support/scripted';
import { expect, PHONE, test } from './support/test';

test('a host who opens their own invitation may resume, or take the other seat', async ({ newPlayer }) => {
  const host = await newPlayer();
  await host.create();
  const invitation = await host.invitation();
  const openTab = async (address) => {
    const tab = new Player(await host.page.context().newPage());
    await tab.page.goto(address);
    return tab;
  };

  const resumed = await openTab(invitation);
  await resumed.press('Resume my game');
  expect(await resumed.invitation()).toBe(invitation);

  const other = await openTab(invitation);
  await other.press('Take the other seat');
  await bothReady(other, host);
  await host.fire('A1');
  await expect(host.status).toContainText('Fired at A1.');
  await other.page.reload();
  await other.expectRound(1);

  const third = await openTab(host.page.url());
  await third.press('Play as Ada');
  await expect(third.status).toContainText('Fired at A1.');
});

test('of two who go for the last seat, one gets it and the other is told', async ({ newPlayer }) => {
  const [host, ...rivals] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await host.create();
  const held = [];
  for (const rival of rivals) {
    await rival.page.route('**/connect/player', (route) => void held.push(route));
    await rival.page.goto(await host.invitation());
    await rival.giveName('Rival');
    await rival.press('Join the game');
  }
  await expect.poll(() => held.length).toBe(2);
  await Promise.all(held.map((route) => route.continue()));

  const outcomes = rivals.map(({ page }) => page.getByText(/Place your fleet|took the last seat/).innerText());
  expect((await Promise.all(outcomes)).sort()).toEqual([
    expect.stringContaining('Place your fleet.'),
    'Someone else took the last seat just before you.',
  ]);
});

test('opening an address takes no seat, and a full or unknown game says so', async ({ newPlayer, server }) => {
  const { page } = await newPlayer();
  const { game } = await server.call('/games', { name: 'Ada' });
  await page.goto(`/game/${game}`);
  await expect(page.getByRole('heading', { name: 'Ada invites you to a game' })).toBeVisible();

  await server.call(`/games/${game}/connect/player`, { name: 'Grace' });
  await page.goto(`/join/${game}`);
  await expect(page.getByText('Ada and Grace have taken both seats.')).toBeVisible();
  await page.goto('/game/nothing');
  await expect(page.getByRole('heading', { name: 'No such game' })).toBeVisible();
  expect((await page.goto('/game/%E0%A4%A')).status()).toBe(404);
});

test('names and greetings show as text in any script, and widen no page', async ({ newPlayer, server }) => {
  const { page } = await newPlayer(PHONE);
  for (const name of ['<img src=x onerror=alert(1)>', 'أمير البحر {name}', '提督👩‍✈️', 'W'.repeat(40)]) {
    const { game } = await server.call('/games', { name, message: name.repeat(10), public: true });
    for (const address of ['/select', `/join/${game}`]) {
      await page.goto(address);
      await expect(page.getByText(name, { exact: true })).toBeVisible();
      await expect(page.getByText(name.repeat(10))).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  }
});

test('an open invitation stops offering a game that is cancelled, and a pasted tab spoils no name', async ({
  newPlayer,
  server,
}) => {
  const [visitor, scripted] = [await newPlayer(), new Scripted(server)];
  const [cancelled, open] = [
    await server.call('/games', { name: 'Ada' }),
    await server.call('/games', { name: 'Ada' }),
  ];
  await visitor.page.goto(`/join/${cancelled.game}`);
  await expect(visitor.button('Join the game')).toBeVisible();
  await scripted.act(cancelled, 'cancel');
  await expect(visitor.page.getByRole('heading', { name: 'This game was cancelled' })).toBeVisible();
  await visitor.page.goto(`/join/${open.game}`);
  await visitor.join('Grace\tHopper');
  expect((await scripted.status(open)).player.name).toBe('Grace Hopper');
});

test('a joiner whose seat was reopened while they were away has no part in what follows', async ({
  newPlayer,
  server,
}) => {
  const [idler, scripted] = [await newPlayer(), new Scripted(server)];
  const owner = await server.call('/games', { name: 'Ada', rules: 'quick', public: true });
  await idler.page.goto(`/join/${owner.game}`);
  await idler.join();
  await idler.page.goto('/healthz');
  await expect(async () => {
    await server.jumpAMinute();
    await scripted.act(owner, 'claim');
  }).toPass();
  const stranger = await server.call(`/games/${owner.game}/connect/player`, { name: 'Mary' });
  const { ruleset } = await scripted.status(owner);
  for (const seat of [owner, stranger])
    await scripted.act(seat, 'setmap', await server.call('/rules/shuffle', ruleset));
  await scripted.act(owner, 'resign');

  await idler.page.goto('/');
  await expect
    .poll(() => idler.page.evaluate(() => JSON.parse(localStorage['wardroom:seats']).state.seats))
    .toEqual([]);
});

test('the menu puts a game first as soon as it is one’s move, and gives a cancelled one no place', async ({
  newPlayer,
  server,
}) => {
  const [player, scripted] = [await newPlayer(), new Scripted(server)];
  const cancelled = await server.call('/games', { name: 'Ada' });
  await scripted.act(cancelled, 'cancel');
  const open = await server.call('/games', { name: 'Ada', rules: 'checkers' });
  const waiting = await scripted.seated({ rules: 'checkers', side: 'white' });
  const seats = [cancelled, open, waiting.owner].map((held) => ({ ...held, seat: 'owner' }));
  await player.page.goto('/healthz');
  await player.page.evaluate((state) => localStorage.setItem('wardroom:seats', JSON.stringify({ state, version: 0 })), {
    seats,
  });
  await player.page.goto('/');
  const games = player.page.getByRole('main').getByRole('listitem');
  await expect(games).toHaveText([/No opponent yet.*Waiting/, /Against W.*Waiting/]);
  await scripted.act(waiting.player, 'move', { move: '11-15' });
  await expect(games).toHaveText([/Against W.*Your move/, /No opponent yet/]);
});
