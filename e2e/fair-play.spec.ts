import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { NETWORK_NAME } from '../playwright.config';
import { playOutAgainstComputer } from './support/player';
import { DESKTOP, expect, test } from './support/test';

/** Plays the computer through a server whose frames `lie` rewrites, with a reload on the way. */
async function playThrough(player, lie) {
  await player.page.routeWebSocket(/socket\.io/, (socket) =>
    socket.connectToServer().onMessage((frame) => socket.send(lie(String(frame)))),
  );
  await player.create({ opponent: 'Computer' });
  await player.ready();
  await player.press('The enemy fleet is sealed');
  await expect(player.page.getByRole('dialog')).toContainText(/[0-9a-f]{64}.*What this does not prove/);
  await player.page.reload();
  await playOutAgainstComputer(player);
}

test('an honest game is verified over plain HTTP, and counts in the records and the CSV', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer({ ...DESKTOP, baseURL: server.url.replace('127.0.0.1', NETWORK_NAME) });
  await playThrough(player, (frame) => frame);
  const result = ['You won!', "It's a draw.", 'You lost.'].map((words) =>
    player.status.innerText().then((status) => String(Number(status.includes(words)))),
  );
  await player.press('Fair play verified');
  const [commitment, revealed] = await player.page.locator('code').allInnerTexts();
  expect(createHash('sha256').update(revealed).digest('hex')).toBe(commitment);

  const figures = await Promise.all(result);
  await player.page.goto('/stats');
  for (const name of ['Your record, in this browser', 'Everyone against the computer']) {
    await expect(
      player.page
        .getByRole('table', { name })
        .getByRole('row', { name: /Battleship · Admiral/ })
        .getByRole('cell'),
    ).toHaveText(figures);
  }
  await player.page.getByRole('combobox', { name: 'Rules' }).selectOption('quick');
  await expect(player.page.getByRole('term').first()).toHaveText('A1');
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.page.getByRole('link', { name: 'Download CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('battleship,Quick,first shots at cell,A1,1');
});

test('a server that reveals another fleet than the one it sealed is caught', async ({ newPlayer }) => {
  const player = await newPlayer();
  const mirrored = (cells) =>
    cells.replace(/"x":(\d)/g, (_, x) => `"x":${6 - x}`).replace(/"y":(\d)/g, (_, y) => `"y":${6 - y}`);
  await playThrough(player, (frame) => frame.replace(/(?<=fleets\/player","value":)\[\[.*?\]\]/, mirrored));
  await expect(player.button('Not verified: this is not the fleet that was sealed.')).toBeVisible();
});

test('a server that gives a false result is caught', async ({ newPlayer }) => {
  const player = await newPlayer();
  const falsified = (result) => (result === 'miss' ? 'hit' : 'miss');
  await playThrough(player, (frame) =>
    frame.replace(/(?<="round":1,"owner":\[\{"x":0,"y":0,"result":")\w+/, falsified),
  );
  await expect(player.button('Not verified: the result at A1 in round 1 was false.')).toBeVisible();
});
