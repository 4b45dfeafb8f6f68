import { bothReady, meet, playToVictory } from './support/player';
import { inBattle, Scripted, sitIn } from './support/scripted';
import { DESKTOP, expect, PHONE, test } from './support/test';

test('a guest watches from the lobby and chats, with an unread mark on a phone, and mute', async ({ newPlayer }) => {
  const [host, rival, guest] = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  await host.create();
  await host.press('List in the lobby');
  await rival.page.goto(await host.invitation());
  await rival.join();
  await expect(host.page).toHaveTitle('● Your opponent is here');
  await bothReady(host, rival);
  await expect(host.page).toHaveTitle('● Your move');

  await guest.page.goto('/select');
  await guest.page.getByRole('link', { name: /Ada against Grace/ }).click();
  await guest.giveName('Hedy');
  await guest.press('Watch the game');
  await expect(guest.status).toContainText('Watching round 1.');
  await expect(host.page.getByText('Watching: Hedy')).toBeVisible();
  await expect(guest.page.locator('.cell-box')).toHaveCount(0);

  await guest.say('<i>Ahoy</i>');
  await host.press('Good luck!');
  await rival.press('Chat, 2 unread');
  await expect(rival.chat).toContainText(/Hedy guest <i>Ahoy<\/i>/);
  await rival.say('Thanks');
  await expect(host.chat).toContainText('Grace Thanks');
  await rival.press('Mute');
  await expect(rival.chat).not.toContainText('Ahoy');
  await rival.press('Mute');
  await rival.press('Close');
  await expect(rival.button('Chat')).toBeVisible();

  await playToVictory(host, rival);
  await expect(guest.status).toContainText('Ada won by sinking the whole fleet.');
  await expect(guest.page.locator('.cell-box')).toHaveCount(8);
  await expect(host.chat).not.toContainText('has fired');
});

test('after a resignation, a rematch takes players and guest along, with the score', async ({ newPlayer }) => {
  const [host, rival, guest] = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  await meet(host, rival);
  await guest.page.goto(host.page.url());
  await guest.press('Watch the game');
  await expect(guest.status).toContainText('Watching round 1.');
  await host.fire('A1');
  await expect(rival.page.getByText('has fired')).toBeVisible();
  await rival.press('This game');
  await rival.press('Resign');
  await expect(rival.page.getByText('Your opponent wins at once.')).toBeVisible();
  await rival.press('Resign');
  await expect(host.status).toContainText(/You won!.*Your opponent resigned/);

  await host.press('Rematch');
  await rival.press('Decline');
  await expect(host.page.getByRole('alert').filter({ hasText: 'Grace declined' })).toBeVisible();
  await rival.press('Rematch');
  await host.press('Accept');
  await bothReady(host, rival);
  await expect(rival.page.getByRole('img', { name: 'Games won: 0 to 1' })).toBeVisible();
  await expect(guest.page.getByRole('img', { name: 'Games won: 1 to 0' })).toBeVisible();
  await expect(guest.page).toHaveURL(host.page.url());
});

test('a player whose opponent has left can keep waiting, or claim the win', async ({ newPlayer, server }) => {
  const [host, rival] = [await newPlayer(PHONE), await newPlayer()];
  await meet(host, rival, { opponent: 'Anyone', time: ['No timer'] });
  await host.fire('A1');
  await rival.page.close();
  await expect(host.status).toContainText('Grace is away.');
  await expect(host.button('Claim the win')).toBeHidden();

  await server.jumpAMinute();
  await host.page.reload();
  await host.press('Keep waiting');
  await expect(host.button('Claim the win')).toBeHidden();
  await host.press('This game');
  await host.press('Claim the win');
  await expect(host.status).toContainText('You won!');
});

test('quick match pairs two strangers, and counts down rightly on a device whose clock is wrong', async ({
  newPlayer,
}) => {
  const players = [await newPlayer(), await newPlayer(PHONE)];
  await players[1].page.addInitScript(() => (Date.now = () => 0));
  for (const { page } of players) await page.goto('/');
  for (const player of players) await player.giveName('Mary');
  await Promise.all(players.map((player) => player.press(/^Quick match/)));
  await bothReady(...players);
  for (const { page } of players) await expect(page.getByRole('timer')).toHaveText(/^0:[2-5]\d$/);
});

test('a host invites the computer instead, and goes on from another device', async ({ newPlayer }) => {
  const [desk, phone, thief] = [await newPlayer(DESKTOP), await newPlayer(PHONE), await newPlayer()];
  await desk.create();
  await desk.press('Play the computer instead');
  await desk.ready();
  await desk.expectRound(1);
  await desk.press('This game');
  await desk.press('Continue on another device');
  const link = await desk.page.getByRole('textbox', { name: 'Link for your other device' }).inputValue();

  await phone.page.goto(link);
  await phone.press('Continue here');
  await phone.expectRound(1);
  expect(phone.page.url()).toBe(desk.page.url());
  await expect(desk.page.getByRole('dialog')).toContainText('Your game is now open on the other device');
  await desk.press('Close');
  await phone.fire('A1');
  await desk.expectRound(2);

  await thief.page.goto(link);
  await thief.press('Continue here');
  await expect(thief.page.getByText('That link has been used or has expired.')).toBeVisible();
  await expect(thief.button('Continue here')).toBeHidden();
});

test('a script on HTTP plays a whole game against a browser', async ({ newPlayer, server }) => {
  const person = await newPlayer();
  const { game, session } = await server.call('/games', {
    name: 'Script',
    rules: { width: 3, height: 3, ships: [[2, 1]] },
  });
  const seat = `/games/${game}/${session}`;
  await server.call(`${seat}/setmap`, { ships: [{ x: 0, y: 0, size: 2, vertical: false }] });
  await person.page.goto(`/join/${game}`);
  await person.join();
  await person.ready();
  const water = await person.emptyCells();
  for (const [round, cell] of ['A1', 'B1'].entries()) {
    await person.expectRound(round + 1);
    await server.call(`${seat}/shoot`, { x: water[round].charCodeAt(0) - 65, y: water[round][1] - 1 });
    await person.fire(cell);
  }
  await expect(person.status).toContainText('You won!');
  await server.call(`${seat}/chat`, 'Well played');
  await expect(person.chat).toContainText('Script Well played');
});

test('a shot that is aimed goes off before time runs out', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.clock.install();
  await player.create({ opponent: 'Computer', time: ['Timed rounds', '120 s'] });
  await player.ready();
  await player.expectRound(1);
  await player.aim('C3');
  await player.page.clock.fastForward(119_000);
  await expect(player.target('C3')).toHaveAccessibleName(/miss|hit/);
});

test('a joiner reviews from their own side without leaving the room, and hears of a rematch there', async ({
  newPlayer,
  server,
}) => {
  const [host, rival] = [await newPlayer(), await newPlayer(PHONE)];
  const seats = await new Scripted(server).finishedBattle('quick');
  await sitIn(host, seats.owner);
  await sitIn(rival, seats.player, 'player');
  await rival.page.getByRole('link', { name: 'Review' }).tap();
  await expect(rival.page.getByText(/^Waters of/)).toContainText('Ada');
  await host.press('Rematch');
  await expect(rival.button('Accept')).toBeVisible();
  await host.press('Withdraw');
  await expect(rival.button('Accept')).toBeHidden();

  await host.page.goto('/');
  await rival.page.goBack();
  await expect(rival.page.getByText('Ada has left.')).toBeVisible();
  await rival.press('Rematch');
  await rival.page.goForward();
  await expect(rival.status).toContainText(/Round \d+ of/);
  await host.page.goBack();
  await host.press('Accept');
  await expect(rival.button('Ready')).toBeEnabled();
});

test('a link for another device outlasts its dialog, and works in a tab that showed a spent one', async ({
  newPlayer,
  server,
}) => {
  const [desk, phone] = [await newPlayer(), await newPlayer(PHONE)];
  const { game } = await inBattle(desk, server);
  const links = [];
  for (const times of [1, 2]) {
    await desk.press('This game');
    await desk.press('Continue on another device');
    links[times] = await desk.page.getByRole('textbox', { name: 'Link for your other device' }).inputValue();
    await desk.press('Close');
  }
  await phone.page.goto(`/game/${game}#continue=spent`);
  await phone.press('Continue here');
  await expect(phone.page.getByText('That link has been used')).toBeVisible();
  await phone.page.goto(links[1]);
  await phone.press('Continue here');
  await phone.expectRound(1);
});

test('a long chat opens at its newest lines, and shows the earlier ones on request', async ({ newPlayer, server }) => {
  const player = await newPlayer();
  const scripted = new Scripted(server);
  const { owner } = await scripted.battle('quick');
  for (let guest = 0; guest < 3; guest++) {
    const credentials = await server.call(`/games/${owner.game}/connect/guest`, { name: `Guest ${guest}` });
    for (let line = 0; line < 25; line++)
      await scripted.act(credentials, 'chat', { message: `Line ${guest}.${line}!` });
  }
  await sitIn(player, owner);
  await expect(player.chat).toContainText('Line 2.24!');
  await expect(player.chat).not.toContainText('Line 0.0!');
  await player.press('Show earlier messages');
  await scripted.act(owner, 'chat', { message: 'The last word' });
  await expect(player.chat).toContainText(/Line 0\.0!.*Line 1\.0!.*Line 2\.24!.*The last word$/);
  await expect(player.button('Show earlier messages')).toBeHidden();
});
