import { board, playOut, plies, square } from './support/checkers';
import { playOutAgainstComputer } from './support/player';
import { expect, test } from './support/test';

async function tabTo({ page }, target) {
  await expect(target).toBeVisible();
  while (!(await target.evaluate((element) => element.contains(document.activeElement))))
    await page.keyboard.press('Tab');
}

async function activate(player, target) {
  await tabTo(player, target);
  await player.page.keyboard.press('Enter');
}

/** Walks a grid with the arrow keys, and presses Enter. */
async function enterOn({ page }, cell, columns) {
  const [from, to] = await cell.evaluate((element) =>
    [document.activeElement, element].map(({ dataset }) => Number(dataset.index)),
  );
  const walks = [
    [(to % columns) - (from % columns), 'ArrowLeft', 'ArrowRight'],
    [Math.floor(to / columns) - Math.floor(from / columns), 'ArrowUp', 'ArrowDown'],
  ];
  for (const [steps, back, on] of walks)
    for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? back : on);
  await page.keyboard.press('Enter');
}

test('a whole game of Battleship is played by keyboard alone, from the menu', async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.page.goto('/');
  await expect(player.page.getByLabel('Your name')).not.toHaveValue('');
  await activate(player, player.button(/^Play the computer/));
  await expect(player.button('Ready')).toBeEnabled();
  await activate(player, player.button('Ready'));
  await tabTo(player, player.enemyWaters);
  player.fire = (cell) => enterOn(player, player.target(cell), 10);
  expect(await playOutAgainstComputer(player)).toBeGreaterThanOrEqual(17);
  await activate(player, player.page.getByRole('link', { name: 'Review' }));
  await expect(player.status).toContainText(/Round \d+ of/);
  await player.page.keyboard.press('Home');
  await expect(player.status).toContainText('Round 0 of');
});

test('a whole game of checkers is played by keyboard alone', async ({ newPlayer }) => {
  const player = await newPlayer();
  // A stronger level ends the game sooner.
  await player.page.addInitScript(() =>
    localStorage.setItem('wardroom:preferences', JSON.stringify({ state: { checkersLevel: 'captain' }, version: 0 })),
  );
  await player.page.goto('/checkers');
  await activate(player, player.page.getByRole('link', { name: 'Against the computer' }));
  await activate(player, player.button('Create game'));
  await tabTo(player, board(player));
  await playOut(player, (_, number) => enterOn(player, square(player, number), 8));
  expect(await plies(player).count()).toBeGreaterThan(10);
});
