import type { Page } from '@playwright/test';
import { NETWORK_NAME } from '@/playwright.config';
import { startPushService } from '@/server/testing/push-service';
import { createCheckers, downloaded, openText, pick, plies, square } from './support/checkers';
import type { Player } from './support/player';
import { inBattle, Scripted, signIn, sitIn } from './support/scripted';
import { DESKTOP, expect, PHONE, test } from './support/test';

const DAY = 86_400_000;
const clockOf = ({ page }: Player, name = 'Your clock') => page.getByRole('timer', { name });
const choose = ({ page }: Player, name: string) => page.getByRole('radio', { name, exact: true }).check();

async function chooseCustomClock(player: Player, initial: string, increment: string) {
  for (const name of ['Clock', 'Other']) await choose(player, name);
  await player.page.getByLabel('For the whole game').selectOption(initial);
  await player.page.getByLabel('Added for each move').selectOption(increment);
}

test('a blitz game is played to a flag on a device whose clock is wrong, and its replay and PDN have the times', async ({
  newPlayer,
}) => {
  const [ada, grace] = [await newPlayer(PHONE), await newPlayer()];
  await ada.page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 3 * 3_600_000;
  });
  await ada.page.goto('/create?rules=checkers&opponent=friend');
  await ada.giveName('Ada');
  await chooseCustomClock(ada, '15', '1');
  await expect(ada.page.getByText(/Each side has 15\ss for the whole game, and gains 1 s/)).toBeVisible();
  await ada.press('Create game');
  await grace.page.goto(await ada.invitation());
  await expect(grace.page.getByText(/whoever runs out loses/)).toBeVisible();
  await grace.giveName('Grace');
  await grace.press('Join the game');

  await expect(ada.status).toContainText('Your move');
  await pick(ada, 11, 15);
  await expect(grace.status).toContainText('Your move');
  await expect(clockOf(grace)).toHaveText('0:15');
  await pick(ada, 15, 22);
  await expect(ada.status).toContainText('Your move is queued.');
  await pick(grace, 22, 18);
  await expect(plies(grace)).toHaveText(['11-15', '22-18', '15x22']);
  await expect(clockOf(ada, 'Grace’s clock')).toHaveText(/^0:0\d\.\d$/);
  for (const clock of [clockOf(ada), clockOf(ada, 'Grace’s clock')]) await expect(clock).toBeInViewport();
  await expect(clockOf(grace)).toHaveAttribute('data-low', 'true');
  await expect(ada.endCard).toContainText('Your opponent ran out of time.');
  await expect(clockOf(grace)).toHaveText('0:00.0');

  const pdn = await downloaded(grace);
  expect(pdn).toMatch(/TimeControl "15\+1".*11-15 {\[%clk 0:00:15\]}.*15x22\s{\[%clk 0:00:1\d\]}/s);
  await grace.link('Review').click();
  await expect(clockOf(grace, 'Grace’s clock')).toHaveText('0:00.0');
  await plies(grace).nth(1).click();
  await expect(clockOf(grace, 'Grace’s clock')).toHaveText('0:15');
  await grace.page.goto('/checkers');
  await openText(grace, pdn);
  await expect(clockOf(grace, 'White’s clock')).toHaveText('0:15');
});

test('a queued move is dropped by a tap, or when it has become illegal', async ({ newPlayer, server }) => {
  const [player, scripted] = [await newPlayer(), new Scripted(server)];
  const seats = await scripted.seated({ rules: 'checkers' });
  await scripted.act(seats.owner, 'move', { move: '11-15' });
  await sitIn(player, seats.owner);
  await pick(player, 9, 13);
  await expect(square(player, 13)).toHaveAccessibleName(/queued/);
  await pick(player, 20);
  await expect(square(player, 13)).not.toHaveAccessibleName(/queued/);
  await square(player, 9).dragTo(square(player, 14));
  await expect(player.status).toContainText('Your move is queued.');
  await scripted.act(seats.player, 'move', { move: '22-18' });
  await expect(player.status).toContainText(/Your move.*was dropped/);
  await expect(plies(player)).toHaveCount(2);
});

test('in Battleship both clocks run until each side fires, and outlast a killed server', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(PHONE);
  const { scripted, player: rival } = await inBattle(player, server, 'quick', {
    clock: { initial: 600, increment: 0 },
  });
  const running = player.page.locator('[role=timer][data-running=true]');
  await expect(clockOf(player)).toHaveText('10:00');
  await player.fire('A1');
  await scripted.act(rival, 'shoot', { x: 0, y: 0 });
  await expect(running).toHaveCount(2);
  await player.fire('C3');
  await expect(running).toHaveCount(1);
  await expect(running).toHaveAccessibleName(/^W+’s clock$/);
  await server.letPass(300_000);
  await scripted.act(rival, 'shoot', { x: 2, y: 2 });
  await server.stop('SIGKILL');
  await expect(player.status).toContainText('Connection lost');
  await server.start();
  await player.expectRound(3);
  await expect(clockOf(player, 'W’s clock')).toHaveText(/^[45]:\d\d$/);
  await expect(clockOf(player)).toHaveText(/^(9|10):\d\d$/);
});

test('friends play over days: the menu and the title say where it is one’s move, until a deadline passes', async ({
  newPlayer,
  server,
}) => {
  const [ada, scripted] = [
    await newPlayer({ ...PHONE, baseURL: server.url.replace('127.0.0.1', NETWORK_NAME) }),
    new Scripted(server),
  ];
  const { page } = ada;
  await createCheckers(ada, 'Friend');
  await expect(page.getByText('the link waits for a week, and each move may take 3 days')).toBeVisible();
  await expect(page.getByText('Notifications would work if this site were opened over HTTPS.')).toBeVisible();
  const game = (await ada.invitation()).split('/').at(-1);
  await page.goto('/');
  await server.letPass(6 * DAY);
  const grace = await server.call(`/games/${game}/connect/player`, { name: 'Grace' });
  await expect(page).toHaveTitle(/^\(1\)/);
  for (const [name, days] of [
    ['Hedy', 7],
    ['Mary', 1],
  ]) {
    const challenge = await server.call('/games', {
      name,
      days,
      rules: 'checkers',
      side: 'white',
      opponent: await ada.id(),
    });
    await page.goto(`/join/${challenge.game}`);
    await ada.press('Join the game');
    await expect(ada.status).toContainText('Your move');
  }
  await page.goto('/');
  const rows = page.getByRole('region', { name: 'Games under way' }).getByRole('link');
  await expect(rows).toHaveText([/Mary.*2\d hours left.*Your move/, /Grace.*[23] days left/, /Hedy.*[67] days left/]);
  await expect(page).toHaveTitle(/^\(3\)/);

  await rows.first().tap();
  await pick(ada, 11, 15);
  await expect(page).toHaveTitle(/^\(2\)/);
  await ada.link('Next game').tap();
  await expect(page).toHaveURL(`/game/${game}`);
  await expect(page.getByRole('heading', { name: 'Grace' })).toBeVisible();
  await pick(ada, 11, 15);
  await expect(plies(ada)).toHaveCount(1);
  await expect(ada.link('Next game')).toBeVisible();
  await server.letPass(2 * DAY);
  await scripted.act(grace, 'move', { move: '22-18' });
  await pick(ada, 15, 22);
  await expect(ada.link('Next game')).toBeVisible();
  await server.letPass(3 * DAY - 60_000);
  await page.reload();
  await expect(ada.status).toContainText('Grace');
  await expect(ada.button('Claim the win')).toBeHidden();
  await server.letPass(60_000);
  await expect(ada.endCard).toContainText('Your opponent ran out of time.');
});

/** A browser with no network can reach no push service, so its subscription is made here. */
async function standInForPush(page: Page, subscription) {
  await page.addInitScript((json) => {
    const held = { toJSON: () => json, unsubscribe: async () => true };
    Object.assign(PushManager.prototype, { subscribe: async () => held, getSubscription: async () => held });
    Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
    Notification.requestPermission = async () => (localStorage.permission = 'granted');
  }, subscription);
}

test('notifications are offered after a move, reach the service worker in the player’s language, and can be turned off', async ({
  newPlayer,
  server,
}) => {
  const service = await startPushService();
  const inbox = service.newInbox();
  await server.stop();
  await server.start({ PUSH_HOSTS: service.host, NODE_EXTRA_CA_CERTS: service.certificateFile });
  const [player, scripted] = [await newPlayer({ ...DESKTOP, serviceWorkers: 'allow' }), new Scripted(server)];
  const { page } = player;
  await standInForPush(page, inbox.subscription);
  const ada = await scripted.newPlayer('Ada');
  const owner = await server.call('/games', { rules: 'checkers', days: 3 }, ada.token);
  const grace = await server.call(`/games/${owner.game}/connect/player`, { name: 'Grace' });
  await server.letPass(3_600_000);
  await signIn(player, server, ada);
  await sitIn(player, owner);
  await expect(player.status).toContainText('Your move');
  await expect(player.button('Notify me')).toBeHidden();
  await pick(player, 11, 15);
  await player.press('Notify me');
  await expect(player.button(/Notify me|One moment/)).toBeHidden({ timeout: 90_000 });

  await page.goto('/rules');
  await scripted.act(grace, 'move', { move: '22-18' });
  await expect
    .poll(() => inbox.received, { timeout: 60_000 })
    .toMatchObject([{ title: 'Your move against Grace', turns: 1 }]);

  const [worker] = page.context().serviceWorkers().slice(-1);
  const done = await worker.evaluate(async (data) => {
    const [calls, work] = [[], []];
    self.registration.showNotification = async (title, options) => void calls.push({ title, ...options });
    // The real one ends the worker in a browser that has no desktop.
    self.navigator.setAppBadge = async (turns) => void calls.push(turns);
    self.clients.openWindow = async (path) => void calls.push(path);
    const waitUntil = (promise) => work.push(promise);
    self.dispatchEvent(Object.assign(new PushEvent('push', { data }), { waitUntil }));
    const notification = { ...calls[0], close: () => undefined };
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil }));
    await Promise.allSettled(work);
    return calls;
  }, inbox.received[0].text);
  expect(done).toMatchObject([{ title: 'Your move against Grace', lang: 'en' }, 1, `/game/${owner.game}`]);

  await player.press('Settings');
  const resubscribed = page.waitForResponse((response) => response.request().postData()?.includes('"locale":"es"'));
  await choose(player, 'Español');
  await resubscribed;
  await server.call('/games', { opponent: ada.player }, (await scripted.newPlayer('Hedy')).token);
  await expect.poll(() => inbox.received[1]?.title).toBe('Hedy te desafía');

  const ended = page.waitForResponse((response) => response.request().method() === 'DELETE' && response.ok());
  await page.getByRole('checkbox', { name: /^Notificaciones/ }).click();
  await ended;
  await expect(page.getByRole('checkbox', { name: /^Notificaciones/ })).not.toBeChecked();
  service.close();
});

test('the board for one device has a clock that pauses, outlasts a reload, and falls', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.clock.install();
  await page.goto('/checkers');
  await chooseCustomClock(player, '600', '30');
  await player.press('Play on this device');
  await page.clock.fastForward(60_000);
  await pick(player, 11, 15, 22, 18);
  await page.clock.fastForward(120_000);
  await pick(player, 15, 22);
  await expect(clockOf(player, 'Black’s clock')).toHaveText(/^8:[0-3]\d$/);
  await page.clock.fastForward(60_000);
  await page.reload();
  await expect(player.status).toContainText('The clock is paused.');
  await page.clock.fastForward(3_600_000);
  await expect(clockOf(player, 'White’s clock')).toHaveText(/^(8:[3-5]\d|9:00)$/);
  await player.press('Start the clock again');
  await page.clock.fastForward(540_000);
  await expect(player.endCard).toContainText(/Black wins!.*White ran out of time/);
});

test('against the computer with no server, a clock stands still while the game is closed', async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  await page.clock.install();
  await page.route('**/api/games', (route) => route.abort());
  await createCheckers(player, 'Clock', '10\\+5');
  await pick(player, 11, 15);
  await expect(clockOf(player)).toHaveAttribute('data-running', 'true');
  await page.clock.runFor(60_000);
  await page.getByRole('link', { name: 'Wardroom' }).click();
  await expect(page).toHaveURL('/');
  await page.clock.fastForward(3_600_000);
  await page.getByRole('link', { name: /Against Computer Cadet/ }).click();
  await expect(clockOf(player)).toHaveText(/^(8:[3-5]\d|9:0\d)$/);
});
