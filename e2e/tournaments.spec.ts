import { pick } from './support/checkers';
import type { Player } from './support/player';
import { Scripted, signIn } from './support/scripted';
import { DESKTOP, expect, PHONE, test } from './support/test';

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

async function join(player: Player, address: string, name: string) {
  if (address) await player.page.goto(address);
  await expect(player.button('Join the tournament')).toBeVisible();
  await player.giveName(name);
  await player.press('Join the tournament');
  await expect(player.status).toContainText('You are in');
}

async function resign(player: Player) {
  await player.press('This game');
  await player.button('Resign').dblclick();
  await expect(player.page.getByRole('dialog')).toContainText('Your opponent wins at once.');
  await player.press('Resign');
  await expect(player.endCard).toContainText('Defeat');
}

test('a knockout of five is made, joined, played and shown through the pages, while one player walks away', async ({
  newPlayer,
  server,
}) => {
  const teacher = await newPlayer(PROJECTOR);
  const { page } = teacher;
  await page.goto('/');
  await teacher.link('Join or run a tournament').click();
  await teacher.link('New tournament').click();
  for (const name of [/^Checkers/, /^Knockout/]) await page.getByRole('radio', { name }).check();
  await page.getByLabel('Name of the tournament').fill('Class <7b>');
  await page.getByRole('checkbox', { name: /^Public/ }).check();
  await page.reload();
  await expect(teacher.status).toContainText(/It takes about \d+ min with 8 players/);
  await teacher.button('Create the tournament').dblclick();
  const address = await page.getByRole('textbox', { name: 'Link to the tournament' }).inputValue();
  expect(await server.call('/tournaments')).toMatchObject([{ name: 'Class <7b>', format: 'knockout' }]);
  await teacher.link('Show on a projector').click();
  const screen = page.locator('[data-screen]');
  await expect(screen.getByRole('img', { name: 'QR code of the link' })).toBeVisible();

  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];
  const [ada, bo, cy, di, ed] = await Promise.all(names.map(() => newPlayer(PHONE)));
  await ada.page.goto('/t');
  const code = await screen.locator('.font-mono').innerText();
  await ada.page.getByLabel('Join with a code').fill(` ${code.toLowerCase()}`);
  await ada.press('Go');
  for (const [index, player] of [ada, bo, cy, di, ed].entries()) await join(player, index ? address : '', names[index]);
  await expect(screen.getByRole('listitem')).toHaveText(names);
  await cy.page.goto('/rules');
  await teacher.press('Start now');

  // Ed leaves the page open, and goes.
  await expect(di.status).toContainText('Move in time, or you forfeit.');
  await pick(di, 11, 15);
  await expect(ed.status).toContainText('Your move');
  await expect(screen.locator('.draughts-piece[data-on="15"]')).toBeVisible();
  await teacher.press('Hold the next round');
  await expect(teacher.button('Go on')).toBeVisible();
  await server.jumpAMinute();
  await expect(ed.endCard).toContainText('You were away for a minute.');
  await di.link('Standings').tap();
  await expect(di.page.getByText('The organiser is holding the next round.')).toBeVisible();
  await teacher.press('Go on');

  for (const player of [ada, bo, cy, di]) await expect(player.page.locator('.draughts')).toBeVisible();
  await bo.page.goBack();
  await bo.link('Go to your game').first().tap();
  for (const loser of [di, bo]) await resign(loser);
  await expect(ada.endCard).toContainText('Victory');
  await expect(ada.button('Rematch')).toHaveCount(0);
  await expect(screen.getByRole('heading', { level: 1 }).locator('../..')).toContainText('Final');
  await expect(ada.endCard).toBeHidden();
  await resign(ada);

  await expect(screen.getByRole('list', { name: 'Podium' }).getByRole('listitem')).toHaveText(['Cy1', 'Ada2', 'Bo3']);
  await cy.link('Standings').tap();
  await expect(cy.page.getByText('You finished in place 1 of 5.')).toBeVisible();
  const [download] = await Promise.all([cy.page.waitForEvent('download'), cy.link(/^Download/).tap()]);
  expect(download.suggestedFilename()).toBe('standings.csv');
  await teacher.press('Run it again');
  await expect(screen).toContainText('Names appear here');
  await cy.link('Go to the next one').tap();
  await expect(cy.button('Join the tournament')).toBeVisible();
  await cy.page.goto('/player');
  await expect(cy.link(/^1 ?Class <7b>/)).toBeVisible();
});

test('in an arena, someone who sits idle is asked, forfeits, and comes back; the organiser hands over and removes', async ({
  newPlayer,
  server,
}) => {
  const scripted = new Scripted(server);
  const [host, rival] = [await scripted.newPlayer('Host'), await scripted.newPlayer('Rival')];
  const asked = { name: 'Lunch', format: 'arena', minutes: 30, rules: 'quick', clock: { initial: 600, increment: 0 } };
  const path = `/tournaments/${(await server.call('/tournaments', asked, host.token)).tournament}`;
  const address = path.replace('tournaments', 'tournament');
  const [laptop, phone, ada] = [await newPlayer(DESKTOP), await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await signIn(laptop, server, host);
  await laptop.page.goto(address);
  await laptop.press('Hand over to another device');
  await phone.page.goto(await laptop.page.getByRole('textbox', { name: /next organiser/ }).inputValue());
  await phone.press('Become the organiser');
  await expect(laptop.page.getByText('You are the organiser')).toBeHidden();
  await phone.press('Turn chat off');

  await ada.page.clock.install();
  await join(ada, address, 'Ada');
  await server.call(`${path}/join`, {}, rival.token);
  await phone.press('Start now');
  await expect(ada.status).toContainText('Be ready in time, or you forfeit.');
  await expect(ada.page.getByText('The organiser has turned the chat off.')).toBeVisible();
  const [{ game }] = await server.call('/me/games', undefined, rival.token);
  const seat = await server.call(`/games/${game}/connect/me`, {}, rival.token);
  await scripted.act(seat, 'setmap', await server.call('/rules/shuffle', (await scripted.status(seat)).ruleset));
  await ada.ready();
  for (const [x, cell] of ['A1', 'B1'].entries()) {
    await ada.expectRound(x + 1);
    if (x === 0) await ada.fire(cell);
    await scripted.act(seat, 'shoot', { x, y: 0 });
  }
  await ada.page.clock.fastForward(41_000);
  await expect(ada.page.getByText('Are you still there?')).toBeVisible();
  await server.jumpAMinute();
  await expect(ada.endCard).toContainText('You were away for a minute.');
  await ada.press('I am back');
  await server.letPass(10_000);
  await expect(ada.button('Ready')).toBeEnabled();

  await phone.page.getByRole('button', { name: /Rival/ }).tap();
  await phone.press('Remove');
  await expect(phone.page.getByRole('dialog')).toContainText('cannot join again');
  await phone.press('Remove');
  await expect(ada.page.getByRole('heading', { name: 'This game never began' })).toBeVisible();
  await ada.link('Standings').click();
  await expect(ada.page.getByRole('button', { name: /Ada/ })).toContainText('0 2');
  await expect(ada.page.getByRole('button', { name: /Rival/ })).toHaveCount(0);
  await phone.press('Let nobody else join');
  await expect(laptop.page.getByText('This tournament takes no new players.')).toBeVisible();
  await phone.page.getByRole('button', { name: /Ada/ }).tap();
  await phone.press('Remove');
  await expect(phone.page.getByRole('dialog')).toContainText('cannot join again');
  await phone.press('Remove');
  await expect(ada.status).toHaveText('The organiser has removed you from this tournament.');
});
