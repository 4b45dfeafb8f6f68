import { range } from '@/lib/arrays';
import { endOf } from '@/lib/checkers/endings';
import { positionAt } from '@/lib/checkers/line';
import { legalMoves } from '@/lib/checkers/moves';
import { readGames } from '@/lib/checkers/pdn/read';
import { startOf } from '@/lib/checkers/position';
import { squareName } from '@/lib/checkers/variants';
import { MESSAGES } from '@/lib/messages/all';
import { randomLine } from '@/lib/testing/checkers';
import { downloaded, pick, plies, square } from './support/checkers';
import { Scripted, signIn } from './support/scripted';
import { expect, PHONE, test } from './support/test';

const BLUNDER = ['11-16', '21-17', '16-20', '22-18', '10-14'];
const SOLUTION = [9, 14];

const engine = ({ page }) => page.getByRole('region', { name: 'Engine' });

test('a tree of variations is built on a phone, outlasts a reload, and is downloaded whole', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.goto('/checkers?view=analysis');
  await expect(engine(player).getByRole('listitem')).toHaveCount(3);
  await engine(player).getByRole('checkbox').uncheck();
  await pick(player, 11, 15, 23, 19);
  await player.press('Step back');
  await pick(player, 22, 18, 15, 22);
  await plies(player).getByText('22-18').tap();
  await player.press('Comment');
  await player.press('!? Interesting');
  await page.getByRole('textbox').fill('Single {Corner}');
  await player.press('Done');
  await expect(player.status).toContainText('Single Corner');
  await expect(plies(player)).toHaveText(['1. 11-15', '23-19', '1… 22-18!?', '2. 15x22']);

  await player.press('Promote');
  await plies(player).getByText('23-19').tap();
  await player.press('Delete');
  await expect(plies(player)).toHaveCount(3);
  await page.reload();
  await player.press('Undo');
  expect(await downloaded(player)).toContain('1. 11-15 22-18!? {Single Corner} ( 1... 23-19 ) 2. 15x22 *');
});

test('a problem is set up by dragging, is told when it is illegal, and is solved', async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.page.goto('/checkers?view=analysis');
  await player.press('Set up a position');
  await player.press('Clear');
  await expect(player.status).toContainText('Black needs at least one piece.');
  await player.button('black man').dragTo(square(player, 30));
  await expect(player.status).toContainText('The man on 30 stands on its crowning row');
  await pick(player, 2);
  await player.press('Undo');
  await square(player, 30).dragTo(square(player, 10));
  await pick(player, 7, 13, 14, 1);
  await square(player, 1).dragTo(player.status);
  await player.press('white man');
  await pick(player, 21, 22);
  await player.press('Analyse');

  await expect(engine(player).getByRole('listitem').first()).toContainText('Black wins');
  await pick(player, 14, 17, 21, 14, 10, 26);
  await expect(player.status).toContainText('White has no move left.');
});

test('a blunder is shown with the line that proves it, and comes back as an exercise', async ({
  newPlayer,
  server,
}) => {
  const [player, scripted] = [await newPlayer(), new Scripted(server)];
  const ada = await scripted.newPlayer('Ada');
  const owner = await server.call('/games', { rules: 'checkers' }, ada.token);
  const seats = [owner, await server.call(`/games/${owner.game}/connect/player`, { name: 'Grace' })];
  for (const [ply, move] of BLUNDER.entries()) await scripted.act(seats[ply % 2], 'move', { move });
  await scripted.act(owner, 'resign', {});
  await signIn(player, server, ada);

  await player.page.goto('/checkers');
  await player.press('Practise your blunders');
  await expect(player.status).toContainText('Find the best move for Black.');
  await pick(player, ...SOLUTION);
  await expect(player.status).toContainText(`Right: ${SOLUTION.join('-')}.`);
  await player.link('See that game').click();
  await player.page
    .getByRole('listitem')
    .filter({ hasText: `Better was ${SOLUTION.join('-')}` })
    .getByRole('button')
    .nth(2)
    .click();
  await expect(plies(player).and(player.page.locator('[aria-current=true]'))).toBeVisible();
  expect(await downloaded(player)).toMatch(new RegExp(`\\(\\s\\d+\\.\\s${SOLUTION.join('-')}\\s`));
  await player.press('Review the game');
  await expect(player.page.getByText(`Better was ${SOLUTION.join('-')}`)).toBeVisible();
});

function hasChoiceOfLanding(line) {
  return line.moves.some(
    ({ path, taken }, ply) =>
      taken !== 0 &&
      legalMoves(positionAt(line, ply)).some(
        (other) => other.taken === taken && other.path[0] === path[0] && other.path.at(-1) !== path.at(-1),
      ),
  );
}

for (const [variant, locale] of Object.entries({ russian: 'ru', brazilian: 'en' })) {
  test(`a whole game of ${variant} draughts is played by touch, with a flying king’s choice of landing`, async ({
    newPlayer,
  }) => {
    const [game] = range(300)
      .map((seed) => randomLine(seed, startOf(variant)))
      .filter((line) => endOf(line).winner === 'white' && hasChoiceOfLanding(line))
      .sort((a, b) => a.moves.length - b.moves.length);
    const player = await newPlayer({ ...PHONE, locale });
    const { page } = player;
    await page.goto('/checkers');
    if (locale === 'en') await page.getByRole('radio', { name: 'Brazilian' }).check();
    const { setup, study, tools, variants } = MESSAGES[locale].checkers;
    await player.press(setup.start);
    await expect(page.getByText(variants[variant].rules, { exact: true })).toBeInViewport();
    for (const { path } of game.moves)
      for (const one of path) await page.locator(`[data-name=${squareName(one, variant)}]`).tap();
    await page.reload();
    await player.press(study.analyse);
    const [record] = readGames(await downloaded(player, tools.download));
    expect([record.line, record.result]).toEqual([game, '1-0']);
  });
}
