import { allCells, cellName } from '@/lib/battleship/grid';
import { daysAfter, utcDateAt } from '@/lib/calendar';
import { fleet } from '@/lib/testing/battles';
import type { Player } from './support/player';
import { Scripted, signIn } from './support/scripted';
import { expect, PHONE, test } from './support/test';

async function fireAt(player: Player, cells: string[], round = 1) {
  for (const [index, cell] of cells.entries()) {
    await player.expectRound(round + index);
    await player.fire(cell);
  }
}

test('the daily fleet is one tap away, waits for its hunter, and ends with figures, a streak and a text to share', async ({
  newPlayer,
  server,
}) => {
  // There it is noon, on a day that may not be the server's.
  const hoursAhead = 12 - new Date().getUTCHours();
  const date = utcDateAt(Date.now() + hoursAhead * 3_600_000);
  const timezoneId = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
  const ada = await newPlayer({ ...PHONE, timezoneId, permissions: ['clipboard-read'] });
  const scripted = new Scripted(server);
  await scripted.hunts(await scripted.newPlayer('Grace'), '/daily', 20, { date });
  const ships = (await scripted.peek('/daily', { date })).map(cellName);
  const water = allCells({ width: 10, height: 10 })
    .map(cellName)
    .find((cell) => !ships.includes(cell));

  await ada.page.goto('/');
  await ada.giveName('Ada');
  await ada.press(/^Daily fleet/);
  await fireAt(ada, [water, ships[0]]);
  await expect(ada.button('Coach')).toBeHidden();
  await expect(ada.page.getByRole('list', { name: 'Enemy fleet' })).toBeInViewport({ ratio: 1 });
  await ada.expectRound(3);
  const address = ada.page.url();
  await ada.page.goBack();
  await ada.press('Daily fleet Under way');
  await fireAt(ada, ships.slice(1), 3);
  expect(ada.page.url()).toBe(address);

  await expect(ada.endCard).toContainText(/Fleet sunk.*Shots18Accuracy\d+%Luck\+\d/);
  await expect(ada.endCard).toContainText(
    /The Admiral needed \d+ shots\.Better than 100% of 1 other hunter\.Streak: 1 day/,
  );
  await expect(ada.endCard).toContainText('Fair play verified');
  await ada.press('Share');
  await ada.press('Copy');
  await expect(ada.button('Copied')).toBeVisible();
  const text = await ada.page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(
    new RegExp(
      `^Wardroom · Daily fleet · .+\\n18 shots · Admiral: \\d+\\n🟦🟧[🟧💥]{10}\\n[🟧💥]{5}💥\\n${server.url}/daily\\?date=${date}$`,
      'u',
    ),
  );

  const friend = await newPlayer(PHONE);
  await friend.page.goto(address);
  await expect(friend.page.getByText('This is someone else’s hunt')).toBeVisible();
  await friend.link('Go to this fleet').tap();
  await expect(friend.page.getByText('2 hunters have sunk it.')).toBeVisible();
  await expect(friend.page.getByRole('main')).not.toContainText('Ada');

  await ada.page.goto('/');
  await ada.link('Daily fleet ✓ 18 shots').tap();
  await expect(ada.page.getByRole('definition').filter({ hasText: 'You' })).toHaveText('50%You');
  await ada.page.locator(`a[href="/daily?date=${daysAfter(date, -3)}"]`).tap();
  await ada.press('Hunt it for practice');
  await fireAt(ada, ['A1']);
  await ada.press('This game');
  await ada.press('Give up');
  await ada.press('Give up');
  await expect(ada.endCard).toContainText(/Given up.*This hunt has no score\./);
});

test('a fleet is hidden, hunted by friends, ranked as they finish, and answered with another', async ({
  newPlayer,
  server,
}) => {
  const [ada, grace, scripted] = [await newPlayer(PHONE), await newPlayer(PHONE), new Scripted(server)];
  await ada.page.goto('/');
  await ada.link('Hide a fleet for friends').tap();
  await ada.page.getByRole('radio', { name: 'Quick' }).tap();
  await expect(ada.page.getByRole('radio', { name: 'Quick' })).toBeChecked();
  await ada.giveName('Ada');
  await expect(ada.button('Ready')).toBeEnabled();
  const ships = await ada.shipCells();
  await ada.page.reload();
  await expect.poll(() => ada.shipCells()).toEqual(ships);
  await ada.button('Ready').dblclick();
  const link = await ada.page.getByLabel('Link to the hunt', { exact: true }).inputValue();

  await grace.page.goto(link);
  await expect(grace.page.getByRole('heading', { name: /Ada.* has hidden a fleet/ })).toBeVisible();
  await grace.giveName('Grace');
  await grace.press('Start the hunt');
  await scripted.hunts(await scripted.newPlayer('Hedy'), `/hunts/${link.split('/').at(-1)}/start`, 2);
  const rows = ada.page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveText([`1Hedy${ships.length + 2} shotsReview`]);
  await ada.link('Hide another fleet').tap();
  await expect(ada.page.getByRole('link', { name: /Sunk by/ })).toHaveCount(1);

  await fireAt(grace, ships);
  await expect(grace.endCard).toContainText('Place 1 of 2 so far.');
  await expect(ada.page.getByText(new RegExp(`Grace.* sank your fleet in ${ships.length} shots`))).toBeVisible();
  await ada.link('Results').tap();
  await expect(rows).toHaveText([/^1Grace/, /^2Hedy/]);
  await expect(ada.page.getByRole('cell', { name: `${ships[0]}, 100%` })).toBeVisible();
  await rows.first().getByRole('link', { name: 'Review' }).tap();
  await expect(ada.status).toContainText('Grace won by sinking the whole fleet.');
  await expect(ada.page.getByText('Skill and luck')).toBeVisible();

  await grace.link('Hide one for them').tap();
  await expect(grace.status).toContainText(/Hide a fleet for .Ada/);
  await expect(grace.page.getByRole('radio', { name: 'Quick' })).toBeChecked();
  await grace.ready();
  await expect(grace.page.getByText(/Ada.* will see it on their next visit/)).toBeVisible();
  await ada.page.goto('/');
  await expect(ada.page.getByText(/Grace.* has hidden a fleet in return/)).toBeVisible();
  await ada.page.getByRole('link', { name: /Sunk by: 2/ }).tap();
  await ada.link('Hunt the fleet that they hid in return').tap();
  await expect(ada.page.getByRole('heading', { name: /Grace.* has hidden a fleet/ })).toBeVisible();
});

test('a costly shot comes back as an exercise, with the odds and the reason', async ({ newPlayer, server }) => {
  const [grace, scripted] = [await newPlayer(PHONE), new Scripted(server)];
  const [maker, hunter] = [await scripted.newPlayer('Ada'), await scripted.newPlayer('Grace')];
  const { hunt } = await server.call('/hunts', { ships: fleet('A1-5', 'A3-4', 'A5-3', 'A7-3', 'A9-2') }, maker.token);
  const seat = await server.call(`/hunts/${hunt}/start`, {}, hunter.token);
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [9, 9],
  ])
    await scripted.act(seat, 'shoot', { x, y });
  await scripted.act(seat, 'resign');

  await signIn(grace, server, hunter);
  await grace.page.goto('/daily');
  await grace.link('Practise your costliest shots').tap();
  await expect(grace.status).toContainText('Which cell is best?');
  await grace.aim('A1');
  await grace.aim('F6');
  await expect(grace.status).toContainText(/F6 has only \d+%\.C1 has 100%: it continues a line of hits/);
  await expect(grace.page.getByText(/In the game you fired at J10/)).toBeVisible();
  await grace.press('Next');
  await grace.page.reload();
  await grace.press('Go through them again');
  await grace.aim('C1');
  await expect(grace.status).toContainText('Right: C1 has 100%.');
});
