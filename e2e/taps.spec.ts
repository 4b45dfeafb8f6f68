import { pick, plies } from './support/checkers';
import { centreOf, Player } from './support/player';
import { inBattle, Scripted, sitIn } from './support/scripted';
import { expect, PHONE, test } from './support/test';

const LARGE_SALVO = { width: 20, height: 20, ships: [[2, 1]], salvo: true };

/** Time stands still in the page from here on, so that no tap can come too late to be a second one. */
async function stopTime({ page }: Player) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2_000);
}

async function tapping(newPlayer) {
  const player = await newPlayer(PHONE);
  await player.page.clock.install();
  return player;
}

const focusedTag = ({ page }: Player) => page.evaluate(() => document.activeElement.tagName);

test('a second tap on Ready rearranges nothing, and a second tab rearranges the fleet that was placed', async ({
  newPlayer,
}) => {
  const player = await tapping(newPlayer);
  await player.create();
  const tab = new Player(await player.page.context().newPage());
  await tab.page.goto(player.page.url());
  await expect(tab.button('Ready')).toBeEnabled();
  await player.page.bringToFront();

  const ready = await centreOf(player.button('Ready'));
  await stopTime(player);
  await player.page.touchscreen.tap(...ready);
  await expect(player.button('Rearrange')).toBeVisible();
  await player.page.touchscreen.tap(...ready);
  await player.page.clock.resume();
  await expect(player.button('Rearrange')).toBeEnabled();
  expect(await focusedTag(player)).not.toBe('BODY');

  await tab.press('Rearrange');
  await expect(tab.button('Ready')).toBeVisible();
  expect(await tab.shipCells()).toEqual(await player.shipCells());
});

test('a second tap on Aim here does not fire, nor one on the last Fire leave the game', async ({
  newPlayer,
  server,
}) => {
  const player = await tapping(newPlayer);
  const { scripted, player: rival } = await inBattle(player, server, LARGE_SALVO);
  await player.aim('C3');
  const button = await centreOf(player.button('Aim here'));
  await stopTime(player);
  await player.page.touchscreen.tap(...button);
  await expect(player.button('Fire 1/1')).toBeVisible();
  await player.page.touchscreen.tap(...button);
  await expect(player.status).toContainText('All aimed.');

  await scripted.act(rival, 'resign');
  const menu = player.page.getByRole('link', { name: 'Menu' });
  await expect(menu).toBeDisabled();
  await player.page.touchscreen.tap(...(await centreOf(menu)));
  await player.page.clock.resume();
  await expect(menu).toBeEnabled();
  await expect(player.status).toContainText('You won!');
});

test('an offer that is swapped under the pointer is not accepted, and says how many moves go', async ({
  newPlayer,
  server,
}) => {
  const [player, scripted] = [await tapping(newPlayer), new Scripted(server)];
  const seats = await scripted.seated({ rules: 'checkers' });
  await sitIn(player, seats.player, 'player');
  await scripted.act(seats.owner, 'move', { move: '11-15' });
  await scripted.act(seats.player, 'move', { move: '22-17' });
  await scripted.act(seats.owner, 'offer', { what: 'takeback' });
  await expect(player.page.getByText('asks to take back two moves')).toBeVisible();
  await stopTime(player);
  await scripted.act(seats.owner, 'offer', { what: 'draw' });
  await expect(player.page.getByText('offers a draw')).toBeVisible();
  await player.page.touchscreen.tap(...(await centreOf(player.button('Accept'))));
  await player.page.clock.resume();
  await player.press('Decline');
  await player.press('Offer a draw');
  await player.press('Withdraw');
  await expect.poll(() => scripted.status(seats.owner)).toMatchObject({ ending: null, offer: null });
});

test('a new game in the lobby moves no row, and a custom one spells out its rules', async ({ newPlayer, server }) => {
  const { page } = await newPlayer(PHONE);
  await server.call('/games', { name: 'Ada', public: true });
  await page.goto('/select');
  const ada = page.getByRole('link', { name: /^Ada/ });
  const place = await centreOf(ada);
  await server.call('/games', { name: 'Grace', public: true, rules: { ...LARGE_SALVO, turns: 'alternate' } });
  await expect(page.getByRole('link', { name: /^Grace/ })).toContainText(
    'Take turns · A shot for each ship afloat · Ships keep',
  );
  expect(await centreOf(ada)).toEqual(place);
});

for (const [width, height, cells] of [
  [10, 20, ['A5', 'J20']],
  [20, 3, ['A3', 'T1']],
]) {
  test(`on ${width}x${height}, the zoom keeps a tapped cell under the finger`, async ({ newPlayer, server }) => {
    const player = await newPlayer(PHONE);
    await inBattle(player, server, { width, height, ships: [[3, 1]] });
    for (const cell of cells) {
      await player.page.reload();
      await player.expectRound(1);
      await expect(player.button('Zoom')).toBeVisible();
      const place = await centreOf(player.target(cell));
      await player.page.touchscreen.tap(...place);
      await expect(player.button('Zoom')).toHaveAttribute('aria-pressed', 'true');
      expect(await player.page.evaluate((at) => document.elementFromPoint(...at).ariaLabel, place)).toContain(
        `${cell},`,
      );
    }
  });
}

test('a salvo that is partly aimed is made up at random before time runs out, and the focus outlasts Fire', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer();
  await player.page.clock.install();
  const { scripted, owner, player: rival } = await inBattle(player, server, 'salvo', { timer: 120 });
  const row = (y) => [0, 2, 4, 6, 8].map((x) => ({ x, y }));
  for (const cell of ['A1', 'C1', 'E1', 'G1', 'I1']) await player.aim(cell);
  await player.button('Fire 5/5').press('Enter');
  await expect(player.status).toContainText('Fired.');
  expect(await focusedTag(player)).not.toBe('BODY');
  await scripted.act(rival, 'shoot', { orders: row(0) });

  await expect(player.status).toContainText('Round 2:');
  for (const cell of ['A9', 'C9', 'E9', 'G9']) await player.aim(cell);
  await scripted.act(rival, 'shoot', { orders: row(8) });
  await player.page.clock.fastForward(119_000);
  await expect
    .poll(async () => (await scripted.status(owner)).history[1]?.owner)
    .toMatchObject([...row(8).slice(0, 4), {}]);
});

test('Play on from here asks before it takes the place of a finished game', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.page.goto('/checkers');
  await player.press('Play on this device');
  await pick(player, 11, 15, 22, 17);
  await player.press('End game');
  await player.press('Agree to a draw');
  await player.press('Step back');
  await player.press('Play on from here');
  await expect(player.page.getByRole('dialog')).toContainText('takes the place of the finished game');
  await expect(plies(player)).toHaveCount(2);
  await player.press('Play on this device');
  await expect(plies(player)).toHaveCount(1);
});

test('a second tap on Close does not reach the board beneath', async ({ newPlayer, server }) => {
  const player = await newPlayer(PHONE);
  await inBattle(player, server);
  await player.press('Chat');
  await expect(player.button('Close')).toBeEnabled();
  const [clientX, clientY] = await centreOf(player.button('Close'));
  // In one go inside the page, where a slow machine cannot stretch the gap.
  const wasOnBoard = await player.page.evaluate(
    async (at) => {
      function tap() {
        const target = document.elementFromPoint(at.clientX, at.clientY);
        for (const type of ['pointerdown', 'pointerup', 'click'])
          target.dispatchEvent(
            new PointerEvent(type, { ...at, pointerType: 'touch', bubbles: true, cancelable: true, detail: 1 }),
          );
        return target.role === 'gridcell';
      }
      tap();
      while (document.querySelector('dialog')) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return tap();
    },
    { clientX, clientY },
  );
  expect(wasOnBoard).toBe(true);
  await player.page.evaluate(() => new Promise(requestIdleCallback));
  await player.expectRound(1);
});
