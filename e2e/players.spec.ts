import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { NETWORK_NAME } from '../playwright.config';
import { bothReady, meet } from './support/player';
import { Scripted, signIn, sitIn } from './support/scripted';
import { DESKTOP, expect, PHONE, test } from './support/test';

const at = (server, host, size = DESKTOP) => ({ ...size, baseURL: server.url.replace(/\/\/[^:]+/, `//${host}`) });
const heading = ({ page }) => page.getByRole('heading', { level: 1 });
const dialog = ({ page }) => page.getByRole('dialog');
const finishedGames = ({ page }) => page.locator('section', { hasText: 'Finished games' }).getByRole('listitem');

async function confirm(player, verb) {
  await dialog(player).getByRole('button', { name: verb, exact: true }).click();
}

test('the first game makes a player, who takes over what the browser held, and outlives its storage', async ({
  newPlayer,
  server,
}) => {
  const ada = await newPlayer(at(server, NETWORK_NAME));
  const scripted = new Scripted(server);
  const [old, begun] = [await scripted.finishedCheckers(), await scripted.battle('quick')];
  await ada.page.goto('/player');
  await expect(heading(ada)).toHaveText('Your first game starts your profile');
  await sitIn(ada, old.owner);
  await expect(ada.endCard).toBeVisible();
  const seats = [
    { ...begun.owner, seat: 'owner' },
    {
      game: 'gone',
      seat: 'owner',
      session: 'a',
      finished: true,
      record: { kind: 'battleship', against: 'admiral', result: 'win' },
    },
  ];
  await ada.page.evaluate((more) => {
    const held = JSON.parse(localStorage['wardroom:seats']);
    held.state.seats.push(...more);
    localStorage['wardroom:seats'] = JSON.stringify(held);
  }, seats);
  expect(await ada.id()).toBeUndefined();

  await ada.create({ name: 'Ada Lovelace', opponent: 'Computer' });
  const id = await ada.id();
  await expect.poll(async () => (await server.call(`/players/${id}/profile`)).record).toHaveLength(2);
  expect(await ada.page.evaluate(() => document.cookie)).toBe(`wardroom_player=${id}`);

  // As Safari does after a week.
  await ada.page.evaluate(() => localStorage.clear());
  await ada.page.goto('/');
  await expect(ada.page.getByLabel('Your name')).toHaveValue('Ada Lovelace');
  await expect(ada.page.getByLabel('Games under way').getByRole('link')).toHaveCount(2);
  await ada.link('Profile').click();
  await expect(ada.page).toHaveURL(`/player/${id}`);
  await expect(heading(ada)).toHaveText('Ada Lovelace');
  await expect(ada.page.getByRole('row', { name: 'Battleship · Admiral' })).toHaveText(/Admiral100/);
  await expect(finishedGames(ada)).toHaveText([/WWW.*private.*Lost/]);
});

test('over plain HTTP, a link adds a device, signing it out takes its seats, and a recovery code asks before it replaces', async ({
  newPlayer,
  server,
}) => {
  const [laptop, phone] = [await newPlayer(at(server, NETWORK_NAME)), await newPlayer(at(server, NETWORK_NAME, PHONE))];
  await laptop.create({ opponent: 'Computer' });
  await bothReady(laptop);
  await laptop.page.goto('/account');
  await expect(laptop.page.getByText('Passkeys need a site with HTTPS')).toBeVisible();
  await laptop.press('Add a device');
  const link = await dialog(laptop).getByRole('textbox').inputValue();
  await phone.page.goto(link);
  await expect(heading(phone)).toHaveText('Play here as Ada?');
  await phone.press('Yes, that is me');
  await phone.page.getByLabel('Games under way').getByRole('link').tap();
  await phone.expectRound(1);
  await phone.fire('A1');
  await expect(dialog(laptop)).toContainText('Your other device has your profile now.');

  await laptop.press('Close');
  await laptop.page.getByRole('listitem').filter({ hasText: 'last used' }).getByRole('button').click();
  await confirm(laptop, 'Sign out');
  await expect(heading(phone)).toHaveText('This game is full');
  await expect.poll(() => phone.id()).toBeUndefined();
  await phone.page.goto(link);
  await expect(phone.page.getByRole('main').getByRole('alert')).toHaveText(
    'That code is mistyped, has been used or has expired.',
  );

  await laptop.press('Make a recovery code');
  const code = await laptop.page.locator('code').innerText();
  await phone.create({ name: 'Grace' });
  await phone.page.goto('/signin');
  await phone.page.getByLabel('Code').fill(` ${code.toLowerCase().replaceAll('-', ' ')}`);
  await phone.press('Continue');
  await expect(phone.page.getByText('This browser now plays as Grace.')).toBeVisible();
  await expect(phone.page.getByText('would be lost')).toBeVisible();
  await phone.press('Replace the profile');
  await expect(phone.page.getByLabel('Your name')).toHaveValue('Ada');
  await expect(phone.page.getByLabel('Games under way').getByRole('link')).toHaveText([/Admiral/]);
});

test('“Not you?” starts afresh in every tab, and a passkey brings the player back', async ({ newPlayer, server }) => {
  const ada = await newPlayer(at(server, 'localhost'));
  const browser = await ada.page.context().newCDPSession(ada.page);
  await browser.send('WebAuthn.enable');
  await browser.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await ada.create();
  const id = await ada.id();
  await ada.page.goto('/account');
  await ada.press('Add a passkey');
  await expect(ada.page.getByLabel('Passkeys').getByRole('listitem')).toHaveCount(1);
  await ada.press('Add a passkey');
  await expect(ada.page.getByText('This device has a passkey for your profile already.')).toBeVisible();

  const tab = await ada.page.context().newPage();
  await tab.goto('/');
  await expect(tab.getByLabel('Games under way')).toBeVisible();
  await ada.page.bringToFront();
  await ada.page.goto('/create');
  await ada.press('Not you?');
  await expect(dialog(ada)).toContainText('has another way in');
  await confirm(ada, 'Sign out');
  await expect(ada.page).toHaveURL('/');
  for (const page of [ada.page, tab]) {
    await expect(page.getByLabel('Your name')).toHaveValue(/^\w+ \w+$/);
    await expect(page.getByLabel('Games under way')).toBeHidden();
  }
  expect(await ada.page.context().cookies()).toEqual([]);

  await ada.link('Profile').click();
  await ada.link('I have a profile already').click();
  await ada.press('Use a passkey');
  await ada.press('Yes, that is me');
  await expect(ada.page.getByLabel('Games under way')).toBeVisible();
  expect(await ada.id()).toBe(id);
});

test('a profile shows each reader their share, and its games open without their chat', async ({
  newPlayer,
  server,
}) => {
  const scripted = new Scripted(server);
  const [one, other] = [await scripted.newPlayer('Admiral'), await scripted.newPlayer('Admiral')];
  await scripted.beats(one, other, { ranked: true });
  await scripted.beats(other, one, { ranked: true });
  const secret = await scripted.beats(one, other, { public: false });
  const [owner, visitor] = [await newPlayer(), await newPlayer(PHONE)];
  await signIn(owner, server, one);
  await signIn(visitor, server, other);

  await visitor.page.goto(`/player/${one.player}`);
  await expect(visitor.page.getByText(/You against .*: 1 won, 0 drawn, 2 lost\./)).toBeVisible();
  await expect(visitor.page.getByRole('img', { name: /^Graph of 2 games, from 1\d+ to 1\d+$/ })).toBeVisible();
  await expect(visitor.page.getByText('Sailor · 8 wins to Boatswain')).toBeVisible();
  await expect(finishedGames(visitor)).toHaveText([/Lost-\d+/, /Won\+\d+/]);
  await expect(visitor.page.getByRole('img', { name: 'Computer' })).toHaveCount(0);
  expect(await visitor.page.content()).not.toContain(secret);
  const emblems = [heading(visitor).locator('../..'), finishedGames(visitor).first()];
  expect(await emblems[0].locator('svg').innerHTML()).not.toBe(await emblems[1].locator('svg').innerHTML());

  await owner.page.goto('/player');
  await expect(finishedGames(owner)).toHaveCount(3);
  await owner.page.getByLabel('Result').selectOption('Lost');
  await expect(finishedGames(owner)).toHaveCount(1);
  await finishedGames(owner).getByRole('link').click();
  await expect(owner.page.getByText('won by resignation')).toBeVisible();
  await expect(owner.button(/Chat/)).toHaveCount(0);
  await expect(owner.page.getByText('Well played')).toHaveCount(0);
  await owner.page.goBack();
  await expect(finishedGames(owner)).toHaveCount(1);

  await owner.link('Devices and privacy').click();
  await owner.page.getByRole('checkbox', { name: /^Hide my list/ }).click();
  await expect(owner.page.getByRole('checkbox', { name: /^Hide my list/ })).toBeChecked();
  await visitor.page.reload();
  await expect(visitor.page.getByText('This player keeps their games to themselves.')).toBeVisible();
});

test('a challenge reaches any page, can be declined, and when ranked changes the ratings; a block stops the next', async ({
  newPlayer,
  server,
}) => {
  const [ada, grace] = [await newPlayer(), await newPlayer(PHONE)];
  const scripted = new Scripted(server);
  const known = await scripted.newPlayer('Grace');
  await signIn(grace, server, known);
  await grace.page.goto('/rules');
  async function challenge() {
    await ada.page.getByRole('radio', { name: /^Quick/ }).check();
    await ada.page.getByRole('checkbox', { name: /^Ranked/ }).check();
    await ada.press('Send the challenge');
  }
  async function challengeFromProfile() {
    await ada.page.goto(`/player/${known.player}`);
    await ada.link('Challenge').click();
    await ada.giveName('Ada');
    await challenge();
    await expect(grace.page.getByText('Ada challenges you')).toBeVisible();
  }

  await challengeFromProfile();
  await grace.press('Decline');
  await expect(ada.page.getByText('The challenge was declined.')).toBeVisible();
  await challengeFromProfile();
  await ada.link('Lobby').click();
  await grace.press('Accept');
  await expect(ada.page.getByText('Grace has accepted your challenge')).toBeVisible();
  await ada.link('Go to the game').click();
  await bothReady(ada, grace);
  for (const player of [ada, grace]) await player.fire('A1');
  await grace.expectRound(2);
  await grace.press('This game');
  await grace.press('Resign');
  await confirm(grace, 'Resign');
  await expect(ada.endCard).toContainText(/Your rating1\d{3}\? \+\d+provisionalGrace1\d{3}\? -\d+/);
  await expect(grace.endCard).toContainText(/Your rating1\d{3}\? -\d+/);

  await grace.link('Ada').tap();
  await grace.press('Block');
  await confirm(grace, 'Block');
  await expect(grace.page.getByText('You have blocked this player.')).toBeVisible();
  await ada.link('Challenge').click();
  await challenge();
  await expect(ada.page.getByText('This player does not accept games or messages from you.')).toBeVisible();

  await ada.link('Lobby').click();
  await ada.link('Leaderboards').click();
  await expect(ada.page.getByRole('main').getByRole('listitem')).toHaveText([/AdaYou1\d{3}\?/, /Grace1\d{3}\?/]);
  await ada.page.goto('/player');
  await expect(ada.page.getByRole('table', { name: /^Percentage of your latest fleet/ })).toBeVisible();
});

test('quick match goes on while the seeker plays the computer, opens one game however often it is pressed, and calls', async ({
  newPlayer,
  server,
}) => {
  const [ada, grace] = [await newPlayer(), await newPlayer(PHONE)];
  for (let presses = 0; presses < 2; presses++) {
    await ada.page.goto('/select');
    await ada.page.getByRole('radio', { name: 'Checkers' }).check();
    await ada.page.getByRole('checkbox', { name: /^Ranked/ }).check();
    await ada.press('Quick match');
    await expect(ada.page.getByText('Looking for a ranked opponent')).toBeVisible();
  }
  const game = ada.page.url();
  await ada.link('Play the computer meanwhile').click();
  await ada.press('Create game');
  await expect(ada.button('Hint')).toBeVisible();
  await expect(ada.link('Seeking')).toBeVisible();
  await server.jumpAMinute();

  await grace.page.goto('/select');
  await expect(grace.page.getByText('2 people are here')).toBeVisible();
  await expect(grace.page.getByRole('link', { name: /Ranked · English checkers.*Join/ })).toHaveCount(1);
  await grace.page.getByRole('radio', { name: 'Checkers' }).check();
  await grace.page.getByRole('checkbox', { name: /^Ranked/ }).check();
  await grace.press('Quick match');
  await expect(grace.page).toHaveURL(game);
  await expect(ada.page.getByText('An opponent is here:')).toBeVisible();
  await expect(ada.page).toHaveTitle(/opponent/i);
  await ada.link('Go to the game').click();
  await expect(ada.button('Offer a draw').or(ada.button('Draw'))).toBeVisible();
  await expect(ada.button(/Take.back/)).toHaveCount(0);
  await expect(ada.link('Seeking')).toBeHidden();
});

test('a seeker moves to a game that is opened later, and one who stops leaves none behind', async ({
  newPlayer,
  server,
}) => {
  const ada = await newPlayer(PHONE);
  await ada.page.goto('/');
  await ada.press('Quick match');
  await ada.press('Stop looking');
  await expect(ada.page).toHaveURL('/');
  await expect.poll(() => server.call('/games')).toEqual([]);

  await ada.press('Quick match');
  await expect(ada.page.getByText('Looking for an opponent', { exact: true })).toBeVisible();
  const { game } = await server.call('/games', { name: 'Grace', public: true });
  await expect(ada.page).toHaveURL(`/game/${game}`);
  await expect(ada.button('Ready')).toBeEnabled();
  await ada.page.goto('/');
  await expect(ada.page.getByLabel('Games under way').getByRole('link')).toHaveText([/Grace/]);
});

test('a player takes a copy and leaves, and the opponent keeps the game without their name or words', async ({
  newPlayer,
}) => {
  const [ada, grace] = [await newPlayer(), await newPlayer()];
  await meet(ada, grace, { name: 'Ada Lovelace' });
  for (const player of [ada, grace]) await player.fire('A1');
  await ada.say('My secret plan');
  await expect(grace.chat).toContainText('My secret plan');
  const id = await ada.id();

  await ada.page.goto('/account');
  const saved = ada.page.waitForEvent('download');
  await ada.press('Download my data');
  expect(JSON.stringify(JSON.parse(readFileSync(await (await saved).path(), 'utf8')))).toMatch(
    /Ada Lovelace.*My secret plan/,
  );
  await ada.press('Erase my profile');
  await confirm(ada, 'Erase for good');
  await expect(ada.status).toContainText('Your profile has been erased.');
  expect(await ada.id()).toBeUndefined();

  await expect(grace.page.getByRole('heading', { name: /Former player/ })).toBeVisible();
  await expect(grace.page.locator('body')).not.toContainText(/Ada|secret plan/, { useInnerText: true });
  await grace.page.goto(`/player/${id}`);
  await expect(heading(grace)).toHaveText('No such player');
});

// Cookies go to every port of a host, so this is the nearest that another site can be.
for (const host of ['localhost', NETWORK_NAME])
  test(`a page on another port of ${host} cannot act with a visitor’s cookie, and can with a token`, async ({
    browser,
    server,
  }) => {
    const scripted = new Scripted(server);
    const [ada, script] = [await scripted.newPlayer('Ada'), await scripted.newPlayer('Script')];
    const site = createServer((_, response) => response.end('Another site')).listen(0, '127.0.0.1');
    await once(site, 'listening');
    const { baseURL } = at(server, host);
    const page = await browser.newPage({ baseURL });
    await signIn({ page }, server, ada);

    async function attempt([url, token, code]) {
      const call = (path, init) =>
        fetch(`${url}/api${path}`, { credentials: 'include', ...init })
          .then((reply) => reply.json())
          .catch(() => null);
      await call('/me', { method: 'POST', mode: 'no-cors', body: JSON.stringify({ name: `By ${location.port}` }) });
      if (code)
        await call('/signin', {
          method: 'POST',
          mode: 'no-cors',
          body: JSON.stringify({ code, cookie: true, replace: true }),
        });
      const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
      const heard = await new Promise((resolve) => {
        socket.onmessage = ({ data }) =>
          data[0] === '0' ? socket.send('40/me,') : data.startsWith('42') && resolve(/"(\w+)"/.exec(data)[1]);
      });
      const read = await call('/me', { headers: { 'x-wardroom-page': '1' } });
      const asScript = await call('/me', { credentials: 'omit', headers: { authorization: `Bearer ${token}` } });
      return [heard, read?.player, asScript.name];
    }
    const nameNow = async () => (await server.call(`/players/${ada.player}`)).name;
    const ownName = `By ${new URL(baseURL).port}`;
    expect(await page.evaluate(attempt, [baseURL, script.token])).toEqual(['state', ada.player, 'Script']);
    expect(await nameNow()).toBe(ownName);

    await page.goto(`http://${host}:${site.address().port}`);
    const { code } = await server.call('/me/link', {}, script.token);
    expect(await page.evaluate(attempt, [baseURL, script.token, code])).toEqual(['signed_out', undefined, 'Script']);
    expect(await nameNow()).toBe(ownName);
    expect(await page.evaluate(() => document.cookie)).toBe(`wardroom_player=${ada.player}`);
    await page.context().close();
    site.close();
  });
