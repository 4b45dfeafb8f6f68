import { MESSAGES } from '@/lib/messages/all';
import { Scripted, sitIn } from './support/scripted';
import { DESKTOP, expect, test } from './support/test';

test('a page comes in the browser’s language, and the settings change it and the colours for good', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ ...DESKTOP, locale: 'pt-PT', colorScheme: 'light' });
  const { page } = player;
  const { owner, player: other } = await new Scripted(server).seated({ rules: 'checkers' });
  await sitIn(player, owner);
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  await expect(player.chat).toContainText(MESSAGES['pt-BR'].notice.started);

  await player.press(MESSAGES['pt-BR'].settings.title);
  await page.getByRole('radio', { name: 'Русский' }).check();
  await page.getByRole('radio', { name: MESSAGES.ru.settings.themes.dark }).check();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(10, 22, 38)');
  await new Scripted(server).act(other, 'cancel');
  await page.reload();
  await expect(page.getByRole('heading', { name: MESSAGES.ru.room.cancelled })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(10, 22, 38)');
});

test('the chosen colours are there before any of the page’s script files has come', async ({ newPlayer, server }) => {
  const { page } = await newPlayer({ ...DESKTOP, colorScheme: 'light' });
  await page.context().addCookies([{ name: 'wardroom_theme', value: 'dark', url: server.url }]);
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(10, 22, 38)');
  await expect(page.locator('meta[name=theme-color]').first()).toHaveAttribute('content', '#0a1626');
});

test('a button shows that it must be waited for until the page’s scripts have come', async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveCSS('cursor', 'progress');
  await expect(player.button('Quick match')).toHaveCSS('pointer-events', 'none');
  release();
  await player.press('Quick match');
  await expect(page).toHaveURL(/\/game\//);
});

test('shots and the end are sounded, until sound is turned off', async ({ newPlayer, server }) => {
  const player = await newPlayer();
  const scripted = new Scripted(server);
  await player.page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const tones = () => player.page.evaluate(() => window.tones);
  const seats = await scripted.battle('quick');
  await sitIn(player, seats.owner);
  await player.fire('A1');
  await expect.poll(tones).toBe(1);
  await scripted.act(seats.player, 'shoot', { x: 0, y: 0 });
  await expect.poll(tones).toBeGreaterThanOrEqual(3);

  await player.press('Settings');
  await player.page.getByLabel('Sound').uncheck();
  await player.press('Close');
  const heard = await tones();
  await player.fire('G7');
  await scripted.act(seats.player, 'resign');
  await expect(player.status).toContainText('You won!');
  expect(await tones()).toBe(heard);
});

test('it can be installed, and an invitation unfurls without a script', async ({ newPlayer, server }) => {
  const { page } = await newPlayer({ ...DESKTOP, javaScriptEnabled: false });
  const { game } = await server.call('/games', { name: '"><b>Zoë', message: 'Ahoy', rules: 'checkers' });
  await page.goto(`/join/${game}`);
  const told = (property) => page.locator(`head meta[property="og:${property}"]`).getAttribute('content');
  expect([await told('title'), await told('description')]).toEqual([
    '"><b>Zoë invites you to play checkers',
    'Ahoy — Open the link to take the seat. No sign-up.',
  ]);

  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display, icons.map(({ sizes }) => sizes)]).toEqual([
    [],
    'standalone',
    ['192x192', '512x512', '512x512'],
  ]);
  for (const image of [await told('image'), ...icons.map(({ src }) => src)])
    expect((await page.request.get(image)).headers()['content-type']).toBe('image/png');
});
