import { cellName } from '@/lib/battleship/grid';
import { fleet } from '@/lib/testing/battles';
import { DESKTOP, expect, PHONE, test } from './support/test';

async function placing(newPlayer, device) {
  const player = await newPlayer(device);
  const ships = fleet('A1-4', 'A3-3', 'A5-2', 'A7-2');
  await player.page.route('**/rules/shuffle', (route) => route.fulfill({ json: { ships } }), { times: 1 });
  await player.create();
  const centreOf = async (cell) => {
    const { x, y, width } = await player.ownCell(cell).boundingBox();
    return [x + width / 2, y + width / 2];
  };
  return { player, page: player.page, centreOf, ship: (name) => player.button(new RegExp(`^${name}`)) };
}

test('a ship is dragged by mouse, and a conflict shows on the way and blocks Ready', async ({ newPlayer }) => {
  const { player, page, centreOf, ship } = await placing(newPlayer, DESKTOP);
  await page.mouse.move(...(await centreOf('B1')));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf('E2')), { steps: 3 });
  await expect(player.status).toContainText('The Battleship and the Destroyer touch.');
  await expect(player.button('Ready')).toBeDisabled();
  await page.mouse.move(...(await centreOf('G7')), { steps: 3 });
  await page.mouse.up();
  await expect(ship('Battleship')).toHaveAccessibleName(/across from D7/);
  await expect(player.button('Ready')).toBeEnabled();

  await page.keyboard.press('r');
  await page.reload();
  await expect(ship('Battleship')).toHaveAccessibleName(/down from D4/);
});

test('a ship is dragged by finger while the page stays still, moved by taps, and turned by one more', async ({
  newPlayer,
}) => {
  const { page, centreOf, ship } = await placing(newPlayer, PHONE);
  const screen = await page.context().newCDPSession(page);
  for (const [type, cell] of [['touchStart', 'A7'], ['touchMove', 'C6'], ['touchMove', 'F3'], ['touchEnd']]) {
    const [x, y] = cell ? await centreOf(cell) : [];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: cell ? [{ x, y }] : [] });
  }
  await expect(ship('Patrol Boat 2')).toHaveAccessibleName(/across from F3/);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  // No animation gets anywhere, as between two quick taps on a slow phone.
  await screen.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.touchscreen.tap(...(await centreOf('A3')));
  await page.touchscreen.tap(...(await centreOf('D6')));
  await expect(ship('Destroyer')).toHaveAccessibleName(/across from D6/);
  await page.touchscreen.tap(...(await centreOf('E6')));
  await expect(ship('Destroyer')).toHaveAccessibleName(/down from E5/);
});

test('a fleet arranged by keyboard is sent as arranged, and can be changed after Ready', async ({ newPlayer }) => {
  const { player, page, ship } = await placing(newPlayer, DESKTOP);
  const [socket] = await Promise.all([page.waitForEvent('websocket'), page.reload()]);
  async function sentOnReady() {
    const sending = socket.waitForEvent('framesent', ({ payload }) => payload.includes('"play"'));
    const [{ payload }] = await Promise.all([sending, player.ready()]);
    const [, { id, move }] = JSON.parse(payload.replace(/^\d+/, ''));
    return { id, ...move };
  }
  await ship('Battleship').focus();
  for (const key of ['ArrowRight', 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'r']) {
    await page.keyboard.press(key);
  }
  expect(await sentOnReady()).toEqual({
    ships: fleet('B1-4', 'E3|3', 'A5-2', 'A7-2'),
    arranged: true,
    id: expect.any(String),
  });

  await player.press('Rearrange');
  const [reply] = await Promise.all([page.waitForResponse('**/rules/shuffle'), player.press('Shuffle')]);
  const { ships } = await reply.json();
  for (const [index, name] of ['Battleship', 'Destroyer', 'Patrol Boat 1', 'Patrol Boat 2'].entries()) {
    await expect(ship(name)).toHaveAccessibleName(
      new RegExp(`${ships[index].vertical ? 'down' : 'across'} from ${cellName(ships[index])}`),
    );
  }
  expect(await sentOnReady()).toEqual({ ships, arranged: false, id: expect.any(String) });
});
