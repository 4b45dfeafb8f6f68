import { meet } from './support/player';
import { expect, PHONE, test } from './support/test';

test('the keyboard fires and pencils, and a refused shot says why', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await meet(host, guest);
  const press = async (...keys) => {
    for (const key of keys) await host.page.keyboard.press(key);
  };
  await host.target('A1').focus();
  await press('p', 'ArrowRight', 'ArrowDown', 'Enter', 'End', 'Enter');
  await expect(host.status).toContainText('Fired at B2.');
  await expect(host.status).toContainText('You have already fired in this round.');

  await guest.fire('A1');
  await host.expectRound(2);
  await host.fire('B2');
  await expect(host.status).toContainText('B2 is already known.');
  await host.page.reload();
  await expect(host.target('A1')).toHaveAccessibleName('A1, pencilled as water');
  await expect(host.target('B2')).toHaveAccessibleName(/^B2, (miss|hit)$/);
});

test('a setting makes one tap fire', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.create({ opponent: 'Computer' });
  await player.ready();
  await player.press('Settings');
  await player.page.getByLabel('Aim before firing').uncheck();
  await player.press('Close');
  await player.expectRound(1);
  await player.target('C3').tap();
  await player.expectRound(2);
});

test('custom rules are judged as they are typed, and the largest board zooms on a phone', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  const resize = async (side) => {
    for (const label of ['Columns', 'Rows']) await page.getByRole('spinbutton', { name: label }).fill(side);
  };
  await page.goto('/create');
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await resize('6');
  await expect(player.status).toContainText('This fleet does not fit on the board.');
  await expect(player.button('Create game')).toBeDisabled();
  await expect(player.button('Take out 1 ship')).toHaveAccessibleDescription(/^1 of size \d$/);
  await player.press('Take out 1 ship');
  await expect(player.status).toContainText(/The fleet fits, in exactly [\d,]+ different ways/);
  await resize('5');
  await player.press(/^Use a \d×\d board$/);
  await expect(player.status).toContainText('The fleet fits, in exactly');
  await resize('20');
  await expect(player.status).toContainText(/The fleet fits, in an estimated [\d.]+ billion different ways/);
  await player.press('Create game');
  await player.ready();
  await player.expectRound(1);

  await player.target('M14').tap();
  await expect.poll(async () => (await player.target('M14').boundingBox()).width).toBeGreaterThanOrEqual(24);
  await player.press('Right');
  await expect(player.target('N14')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await player.press('Fire');
  await expect(player.status).toContainText(/You (missed|hit) at N14/);
  await expect(player.enemyWaters).toBeInViewport({ ratio: 1 });
});

test('a phone on its side shows the whole board, the status and the controls at once', async ({ newPlayer }) => {
  const player = await newPlayer({ ...PHONE, viewport: { width: 640, height: 360 } });
  await player.create({ opponent: 'Computer', rules: 'Standard' });
  await expect(player.button('Ready')).toBeInViewport({ ratio: 1 });
  await player.ready();
  await player.expectRound(1);
  for (const part of [player.enemyWaters, player.ownWaters, player.status, player.button('Fire')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect((await player.target('J10').boundingBox()).width).toBeGreaterThanOrEqual(24);
});
