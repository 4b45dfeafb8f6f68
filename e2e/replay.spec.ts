import { board, square } from './support/checkers';
import { Scripted, sitIn } from './support/scripted';
import { expect, PHONE, test } from './support/test';

const card = ({ page }, title) => page.locator('section').filter({ has: page.getByRole('heading', { name: title }) });

test('a stranger steps, scrubs and autoplays a finished game, reads its review, and links to a round', async ({
  newPlayer,
  server,
}) => {
  const scripted = new Scripted(server);
  await scripted.finishedBattle('quick');
  const { game, owner } = await scripted.finishedBattle('quick');
  const { history, guests } = await scripted.status(owner);
  const visitor = await newPlayer();
  const { page } = visitor;
  await page.goto(`/game/${game}`);
  await expect(visitor.status).toContainText(`Round ${history.length} of ${history.length}`);

  const hits = history.flatMap((report) => report.owner).filter(({ result }) => result !== 'miss').length;
  await expect(page.getByRole('row', { name: /^Hits/ }).getByRole('cell').first()).toHaveText(String(hits));
  await expect(page.getByRole('row', { name: /^Accuracy/ })).toContainText(/\d+%/);
  await expect(card(visitor, 'Placing')).toContainText('where 2 other fleets lay');
  const costly = card(visitor, 'Costliest shots').getByRole('button').first();
  const [, round, comparison] = /Round (\d+): (.*)/.exec(await costly.innerText());
  await costly.click();
  await expect(visitor.status).toContainText(`Round ${round} of`);
  await expect(card(visitor, 'This round')).toContainText(comparison);

  await page.getByRole('slider').fill('1');
  await expect(page.getByRole('gridcell', { name: /^D4,.*odds \d+%/ })).toHaveCount(2);
  await visitor.press('Step forward');
  await expect(page).toHaveURL(/\?round=2$/);
  await page.reload();
  await expect(visitor.status).toContainText('Round 2 of');
  await visitor.press('Autoplay');
  await expect(visitor.status).toContainText(/Round [4-9] of/);
  expect((await scripted.status(owner)).guests).toEqual(guests);
});

test('on a phone the large board is named, and a link keeps the side that it was made from', async ({
  newPlayer,
  server,
}) => {
  const { game } = await new Scripted(server).finishedBattle('quick');
  const visitor = await newPlayer(PHONE);
  const { page } = visitor;
  await page.goto(`/game/${game}`);
  await expect(visitor.status).toContainText(/Accuracy: Ada \d+%, W+ \d+%/);
  await expect(page.getByText(/^Waters of/)).toContainText('WWW');
  await page.getByRole('slider').fill('2');
  await page.locator('[data-small=true] button').tap();
  await expect(page).toHaveURL(/\?round=2&side=player$/);
  await page.reload();
  await expect(visitor.status).toContainText('Round 2 of');
  await expect(page.getByText(/^Waters of/)).toContainText('Ada');
});

test('every other mode is replayed too', async ({ newPlayer, server }) => {
  const visitor = await newPlayer(PHONE);
  for (const rules of ['classic', 'starwars', 'salvo', 'free', { width: 7, height: 7, fleet: 'bought', budget: 40 }]) {
    const { game } = await new Scripted(server).finishedBattle(rules);
    await visitor.page.goto(`/game/${game}?round=0`);
    await expect(visitor.page.getByRole('gridcell', { name: /miss|hit|sunk/ })).toHaveCount(0);
    await visitor.press('Step forward');
    await expect(visitor.status).toContainText(/Round 1 of.*Ada/);
    await expect(visitor.page.getByText(rules.fleet ? 'This game has no review' : 'Skill and luck')).toBeVisible();
  }
});

test('a player goes from the end of a game of checkers to its review, which shows the blunder and the better move', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer();
  await sitIn(player, (await new Scripted(server).finishedCheckers()).owner);
  await player.page.getByRole('link', { name: 'Review' }).click();
  await card(player, 'Evaluation')
    .getByRole('button', { name: /19-23\?\?/ })
    .click();
  await expect(player.status).toContainText(/Black played 19-23\. A blunder\. Better was \d+-\d+\./);
  await expect(square(player, 19)).toHaveAccessibleName(/black man/);
  await expect(board(player).getByRole('gridcell', { name: /black man.*hint/ })).toHaveCount(1);
  await player.press('Step forward');
  await expect(board(player).getByRole('gridcell', { name: /hint/ })).toHaveCount(0);
  await expect(card(player, 'Evaluation')).toContainText('White is ahead by');
  await player.page.getByRole('link', { name: 'Back to the table' }).click();
  await expect(player.button('Rematch')).toBeVisible();
});

test('the coach shows the odds against the computer, and is not offered against a person', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer();
  await player.create({ opponent: 'Computer' });
  await player.ready();
  await player.press('Coach');
  await expect(player.target('D4')).toHaveAccessibleName(/^D4, unknown, odds \d+%$/);
  await sitIn(player, (await new Scripted(server).battle('quick')).owner);
  await player.expectRound(1);
  await expect(player.button('Coach')).toBeHidden();
  await expect(player.target('D4')).toHaveAccessibleName('D4, unknown');
});
