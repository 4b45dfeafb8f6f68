import { fleet } from '@/lib/testing/battles';
import { pick } from './support/checkers';
import { Scripted, sitIn } from './support/scripted';
import { expect, PHONE, test } from './support/test';

const SHIPS = fleet('A1-4', 'A3-3', 'A5-2', 'A7-2');
const CELLS = 'A1 B1 C1 D1 A3 B3 C3 A5 B5 A7 B7'.split(' ');
const cellAt = (name) => ({ x: name.charCodeAt(0) - 65, y: name[1] - 1 });
const MISSES = ['F', 'G'].flatMap((column) => [1, 2, 3, 4, 5, 6, 7].map((row) => column + row));

/** A game of Quick in which both have the fleet above, and the browser has Ada's seat. */
async function knownBattle(player, server) {
  const scripted = new Scripted(server);
  const seats = await scripted.seated({ rules: 'quick' });
  for (const seat of [seats.owner, seats.player]) await scripted.act(seat, 'setmap', { ships: SHIPS });
  await player.page.goto('/healthz');
  await player.page.evaluate(
    (held) => localStorage.setItem('wardroom:seats', JSON.stringify({ state: { seats: [held] }, version: 0 })),
    { ...seats.owner, seat: 'owner' },
  );
  await player.page.goto(`/game/${seats.game}`);
  await player.expectRound(1);
  async function round(own, theirs) {
    await scripted.act(seats.player, 'shoot', cellAt(theirs));
    await scripted.act(seats.owner, 'shoot', cellAt(own));
  }
  async function winWith(shots) {
    for (const [index, cell] of shots.entries()) await round(cell, MISSES[index]);
  }
  return { game: seats.game, round, winWith };
}

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`both sides’ sinkings are named on a phone, and a hit on one’s own fleet is felt, with motion ${reducedMotion}`, async ({
    newPlayer,
    server,
  }) => {
    const player = await newPlayer({ ...PHONE, reducedMotion });
    const { page } = player;
    await page.addInitScript(() => (navigator.vibrate = (pattern) => Boolean((window.felt ??= []).push(pattern))));
    const { round } = await knownBattle(player, server);
    await round('A5', 'F1');
    await player.expectRound(2);
    expect(await page.evaluate(() => window.felt)).toBeUndefined();
    await round('F1', 'A7');
    await player.expectRound(3);

    // Each name is in view for a moment only, so the page itself looks out for them.
    const seen = await page.evaluateHandle(() => {
      const names = new Set();
      setInterval(() => {
        for (const name of document.querySelectorAll('[data-effect=name]'))
          if (getComputedStyle(name).opacity === '1')
            names.add(`${name.closest('[data-area]').dataset.area}: ${name.textContent}`);
      }, 20);
      return names;
    });
    await round('B5', 'B7');
    await player.expectRound(4);
    await player.aim('D7');
    await expect(player.status).toContainText('Aiming at D7.');
    await expect
      .poll(() => seen.evaluate((names) => [...names].sort()))
      .toEqual(['enemy: Patrol Boat 1 sunk', 'own: Patrol Boat 1 sunk']);
    expect(await page.evaluate(() => window.felt.length)).toBe(2);
    await expect(page.locator('.effects')).toHaveCount(0);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}

test('the end card has the review’s figures, a personal best, fair play, and a link that unfurls with a picture', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer();
  const { page, endCard } = player;
  await (await knownBattle(player, server)).winWith(['G7', ...CELLS]);
  await expect(endCard).toContainText(/Victory.*Shots12.*Fair play verified.*Your first personal best: 12 shots/);
  await expect(endCard).toBeFocused();

  const { game, winWith } = await knownBattle(player, server);
  await winWith(CELLS);
  await expect(endCard).toContainText('New personal best: 11 shots (was 12)');
  await expect(endCard).toContainText(/Accuracy\d+%/);
  const [, accuracy, luck] = await endCard.getByRole('definition').allInnerTexts();

  await player.press('Share');
  const picture = page.getByRole('img', { name: 'The position at the end of the game' });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1_200);
  const link = await page.getByRole('textbox', { name: 'Link to this game' }).inputValue();
  const unfurled = await (await fetch(link)).text();
  expect(unfurled).toContain(`property="og:image" content="${server.url}/api/games/${game}/picture"`);
  expect(unfurled).toContain('Ada won by sinking the whole fleet.');
  await page.keyboard.press('Escape');
  await expect(picture).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(endCard).toBeHidden();
  await player.press('Result');

  await endCard.getByRole('link', { name: 'Review' }).click();
  await expect(
    page
      .getByRole('row', { name: /^Accuracy/ })
      .getByRole('cell')
      .first(),
  ).toHaveText(accuracy);
  await expect(page.getByRole('row', { name: /^Luck/ }).getByRole('cell').first()).toHaveText(luck);
  await expect(player.button('Fair play verified')).toBeVisible();

  const stranger = await newPlayer();
  await stranger.page.goto(link);
  await expect(stranger.button('Every result fits the sealed fleets')).toBeVisible();
});

test('a newcomer meets the Cadet, a win offers the next level, and the menu remembers', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.goto('/');
  await expect(player.button(/^Play the computer.*Cadet/)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('link', { name: /^Play checkers/ })).toBeInViewport({ ratio: 1 });

  await sitIn(
    player,
    await server.call('/games', { name: 'Ada', rules: 'checkers', fen: 'B:W18,27:B11,14', computer: 'cadet' }),
  );
  await pick(player, 14, 32);
  await expect(player.endCard).toContainText(/Victory.*Taken2.*Kings1/);
  await page.goto('/create?rules=checkers');
  await expect(page.getByRole('radio', { name: /^Ensign/ })).toBeChecked();
  await page.goBack();
  await player.press('Next opponent: Ensign');
  await expect(page.getByRole('heading', { name: 'Ensign' })).toBeVisible();
  await expect(player.status).toContainText('Your move');
});
