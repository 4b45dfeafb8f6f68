import { cellName } from '@/lib/battleship/grid';
import { playOutAgainstComputer, volleyOutAgainstComputer } from './support/player';
import { inBattle } from './support/scripted';
import { expect, PHONE, test } from './support/test';

for (const rules of ['Armada', 'Classic', 'Sea Battle']) {
  test(`${rules} is played to its end against the computer`, async ({ newPlayer }) => {
    const player = await newPlayer();
    await player.create({ opponent: 'Computer', rules });
    await player.ready();
    expect(await playOutAgainstComputer(player)).toBeGreaterThan(0);
    await expect(player.voice).toContainText(
      /(Alas! You've won!|So there! I've won!|It's a draw!) Do you want to play again/,
    );
  });
}

test('Salvo is played to its end, and a shot can be taken back before the salvo goes', async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.create({ opponent: 'Computer', rules: 'Salvo' });
  await player.ready();
  for (const cell of ['A1', 'B1', 'A1']) await player.aim(cell);
  await expect(player.button('Fire 1/5')).toBeDisabled();
  await player.press('Take back');
  expect(await volleyOutAgainstComputer(player)).toBeGreaterThanOrEqual(4);
});

test('Free play takes a fleet of one’s own, which the computer copies', async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.create({ opponent: 'Computer', rules: 'Free play' });
  await player.page.getByRole('spinbutton', { name: 'Ships of 1 cell' }).fill('0');
  await player.press('Ships of 6 cells: more');
  await expect(player.page.getByText('22 of 30 cells')).toBeVisible();
  await expect(player.button('Ships of 9 cells: more')).toBeDisabled();
  await player.ready();
  await expect(player.page.getByRole('list', { name: 'Enemy fleet' }).getByRole('listitem')).toHaveCount(7);
  await playOutAgainstComputer(player);
});

test('Classic takes turns and names hits, and one board shows both sides', async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await host.create({ rules: 'Classic' });
  await guest.page.goto(await host.invitation());
  await guest.join();
  for (const player of [host, guest]) await player.ready();
  await expect(guest.status).toContainText('Ada is taking aim.');
  await guest.fire('A1');
  await expect(guest.status).toContainText('It is your opponent’s turn.');

  const [cell] = await guest.cells('ownWaters', /^Carrier/);
  await host.fire(cell);
  await expect(host.status).toContainText(`You hit their Carrier at ${cell}!`);

  await guest.press('Settings');
  await guest.page.getByLabel('One board').check();
  await guest.page.reload();
  await expect(guest.target(cell)).toHaveAccessibleName(`${cell}, unknown, your Carrier, enemy hit`);
  await expect(guest.page.getByRole('grid')).toHaveCount(1);
});

test('the computer reminds a slow player, and the menu starts the game last played', async ({ newPlayer, server }) => {
  const player = await newPlayer();
  await player.page.goto('/rules');
  await player.page.getByRole('link', { name: /^Sea Battle/ }).click();
  await expect(player.page.getByRole('radio', { name: /^Sea Battle/ })).toBeChecked();
  await player.page.getByRole('radio', { name: /^Cadet/ }).check();
  await player.press('Create game');
  await expect(player.voice).toHaveText('Please choose positions for all of your ships.');
  for (let minute = 0; minute < 5; minute++) await server.jumpAMinute();
  await player.page.reload();
  await expect(player.voice).toHaveText('Did you still want to play? Please place all 10 ships on your grid.');

  await player.page.goto('/');
  await player.press(/^Play the computer.*Cadet · Sea Battle/);
  await player.ready();
  await expect(player.voice).toHaveText('Take your best shot!');
  await expect(player.page.getByRole('heading', { name: /Cadet.*0 of 10 sunk/ })).toBeVisible();
});

test('Custom offers the options only in combinations that make a game', async ({ newPlayer }) => {
  const player = await newPlayer();
  const { page } = player;
  await page.goto('/create?rules=gone');
  await expect(page.getByRole('radio', { name: /^Standard/ })).toBeChecked();
  await page.getByRole('radio', { name: /^Custom/ }).check();
  await page.getByRole('radio', { name: 'A hit keeps the turn', exact: true }).check();
  await expect(page.getByRole('checkbox', { name: /^Salvo/ })).toBeDisabled();

  await page.getByRole('radio', { name: /^Bought/ }).check();
  await expect(page.getByRole('radio', { name: 'Both fire at once', exact: true })).toBeChecked();
  for (const [name, value] of Object.entries({ Columns: '4', Rows: '4', Budget: '60' })) {
    await page.getByRole('spinbutton', { name }).fill(value);
  }
  await player.press('Create game');
  await expect(page.getByText(/^Spent \d+ of 60$/)).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Barge' }).fill('2');
  await expect(page.getByText('No room was found for all of those ships on this board.')).toBeVisible();
});

test('named hits are told in a salvo and in the list of shots, and free play gives sizes as numbers', async ({
  newPlayer,
  server,
}) => {
  const player = await newPlayer(PHONE);
  const rules = {
    width: 8,
    height: 8,
    ships: [
      [5, 1],
      [4, 1],
    ],
    salvo: true,
    namesHits: true,
  };
  const { scripted, player: rival } = await inBattle(player, server, rules);
  const [[first, second]] = (await scripted.status(rival)).player.ships.filter((ship) => ship.length === 5);
  await scripted.act(rival, 'shoot', {
    orders: [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
  });
  for (const cell of [first, second]) await player.aim(cellName(cell));
  await player.press('Fire 2/2');
  await expect(player.status).toContainText('You hit their Carrier');
  await expect(player.page.getByRole('region', { name: 'Shots' })).toContainText('Carrier');

  const { manifest } = (await scripted.status((await inBattle(player, server, 'free')).owner)).player;
  await expect(player.page.getByRole('list', { name: 'Enemy fleet' }).getByText(/^\d+$/)).toHaveText(
    manifest.map(String),
  );
});
