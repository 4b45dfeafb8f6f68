import { meet, Player, playToVictory } from './support/player';
import { expect, test } from './support/test';

test('a game goes on across a reload, a dropped connection and a second tab', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await meet(host, guest);
  const [hostWater, guestWater] = [await host.emptyCells(), await guest.emptyCells()];

  await host.fire(guestWater[0]);
  await expect(host.status).toContainText(`Fired at ${guestWater[0]}. Waiting for Grace.`);
  await host.page.reload();
  await expect(host.status).toContainText(`Fired at ${guestWater[0]}. Waiting for Grace.`);
  await guest.fire(hostWater[0]);
  await host.expectRound(2);

  await host.page.context().setOffline(true);
  await expect(host.status).toContainText('Connection lost');
  await expect(guest.status).toContainText('Ada is away.');
  await host.fire(guestWater[1]);
  await expect(host.target(guestWater[1])).toHaveAccessibleName(/fired/);
  await host.page.context().setOffline(false);
  await expect(guest.status).toContainText('Ada is back.');
  await guest.fire(hostWater[1]);
  await expect(host.status).toContainText(`You missed at ${guestWater[1]}.`);

  const secondTab = new Player(await host.page.context().newPage());
  await secondTab.page.goto('/');
  await secondTab.page.getByRole('link', { name: /Against Grace.*Your move/ }).click();
  await playToVictory(secondTab, guest, 3);
  await expect(host.status).toContainText('You won!');
});

test('open pages play on by themselves after the server is killed and started again', async ({ newPlayer, server }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await meet(host, guest);
  const [miss] = await guest.emptyCells();
  await host.fire(miss);
  await expect(host.status).toContainText('Waiting for Grace.');

  await server.stop('SIGKILL');
  await expect(guest.status).toContainText('Connection lost');
  await server.start();
  await guest.expectRound(1);
  await guest.fire((await host.emptyCells())[0]);
  await expect(host.status).toContainText(`You missed at ${miss}.`);
  await playToVictory(host, guest, 2);
});

test('a page that misses a broadcast catches up', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  let isDeaf = false;
  await host.page.routeWebSocket(/socket\.io/, (toPage) => {
    toPage
      .connectToServer()
      .onMessage((frame) => (isDeaf && String(frame).startsWith('42') ? null : toPage.send(frame)));
  });
  await meet(host, guest);
  await host.fire('A1');
  await expect(host.status).toContainText('Waiting for Grace.');

  isDeaf = true;
  await guest.fire('A1');
  await guest.expectRound(2);
  isDeaf = false;
  await host.expectRound(2);
});

test('a seat is not lost with the reply that granted it', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await host.create();
  await guest.page.route('**/connect/player', (route) => route.fetch().then(() => route.abort()));
  await guest.page.goto(await host.invitation());
  await guest.join();
});

test('nor is it lost if the tab is closed before the network returns', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await host.create();
  await guest.page.goto(await host.invitation());
  await guest.giveName('Grace');
  await guest.page.route('**/api/games/**', (route) => route.fetch().then(() => route.abort()));
  await guest.press('Join the game');
  await expect(guest.page.getByText('The server cannot be reached.')).toBeVisible();

  const newTab = await guest.page.context().newPage();
  await newTab.goto(await guest.page.url());
  await expect(new Player(newTab).button('Ready')).toBeEnabled();
});

test('an unreadable entry among the seats that a browser keeps costs no other seat', async ({ newPlayer }) => {
  const host = await newPlayer();
  await host.create();
  await host.page.evaluate(() => {
    const stored = JSON.parse(localStorage['wardroom:seats']);
    stored.state = { ...stored.state, seats: [{ seat: 'umpire' }, ...stored.state.seats], asked: 7, later: true };
    localStorage['wardroom:seats'] = JSON.stringify(stored);
  });
  await host.create();
  await host.page.goto('/');
  await expect(host.page.getByRole('link', { name: /No opponent yet/ })).toHaveCount(2);
  const { state } = await host.page.evaluate(() => JSON.parse(localStorage['wardroom:seats']));
  expect(state).toMatchObject({ seats: [{}, { seat: 'umpire' }, {}], later: true });
});

test('a shot that the server has not answered yet is shown as on its way', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const heldBack = [];
  await host.page.routeWebSocket(/socket\.io/, (toPage) => {
    const toServer = toPage.connectToServer();
    toPage.onMessage((frame) =>
      String(frame).includes('"orders"') ? heldBack.push(() => toServer.send(frame)) : toServer.send(frame),
    );
  });
  await meet(host, guest);
  await host.fire('A1');
  await expect(host.status).toContainText('Firing at A1…');
  await expect.poll(() => heldBack.length).toBeGreaterThan(0);
  heldBack[0]();
  await expect(host.status).toContainText('Fired at A1.');
});
