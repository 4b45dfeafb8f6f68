import { endOf } from '@/lib/checkers/endings';
import { readGames } from '@/lib/checkers/pdn/read';
import { FORK, randomLine } from '@/lib/testing/checkers';
import {
  board,
  createCheckers,
  downloaded,
  openText,
  pick,
  playOut,
  plies,
  square,
  squaresThat,
} from './support/checkers';
import { expect, PHONE, test } from './support/test';

const SHORT_GAME = Array.from({ length: 40 }, (_, seed) => randomLine(seed))
  .filter((line) => endOf(line).winner === 'black')
  .sort((a, b) => a.moves.length - b.moves.length)[0];

async function startOnOneDevice(player, address = '/checkers') {
  await player.page.goto(address);
  if (address.includes('fen')) await player.press('Play on from here');
  await player.page.getByLabel('Name of Black').fill('Zoë "Z"');
  await player.page.getByLabel('Name of White').fill('<b>Bo</b>');
  await player.press('Play on this device');
}

test('two people play a whole game on one phone by touch, through a reload, and download it', async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await startOnOneDevice(player);
  for (const part of [player.status, board(player), player.button('Undo')])
    await expect(part).toBeInViewport({ ratio: 1 });
  const corner = () => board(player).getByRole('gridcell').nth(1);
  await expect(corner()).toHaveAccessibleName(/^32,/);
  await player.press('Flip');

  for (const [ply, { path }] of SHORT_GAME.moves.entries()) {
    if (ply === 9) await player.page.reload();
    await pick(player, ...path);
    await expect(plies(player)).toHaveCount(ply + 1);
  }
  await expect(corner()).toHaveAccessibleName(/^1,/);
  await expect(player.status).toHaveText('Zoë "Z" wins!White has no move left.');
  const [record] = readGames(await downloaded(player));
  expect([record.line, record.result, record.tags.get('Black')]).toEqual([SHORT_GAME, '1-0', 'Zoë "Z"']);

  await player.press('Undo');
  await expect(player.status).toContainText('to move.');
  await player.press('Redo');
  await expect(player.status).toContainText('wins!');
});

test('a due capture is marked and explained, and a forked jump is dragged hop by hop', async ({ newPlayer }) => {
  const player = await newPlayer();
  await startOnOneDevice(player, `/checkers?fen=${FORK}`);
  expect(await squaresThat(player, /can capture/)).toEqual([6]);
  expect(await squaresThat(player, /can be taken/)).toEqual([10, 9]);
  await pick(player, 1);
  await expect(player.status).toContainText('Capturing is compulsory.');
  await square(player, 6).dragTo(square(player, 13));
  await expect(player.status).toContainText('Keep jumping');
  await square(player, 13).dragTo(square(player, 22));
  await expect(plies(player)).toHaveText(['6x13x22']);
  await expect(player.page.getByRole('img', { name: '2 pieces taken' })).toBeVisible();

  await player.press('Step back');
  await expect(square(player, 9)).toHaveAccessibleName('9, white man');
  await player.press('Play on from here');
  await pick(player, 6, 15, 22);
  await player.page.reload();
  await expect(plies(player)).toHaveText(['6x15x22']);
});

test('two people meet in the lobby, take a move back by consent, play to the end, and draw the rematch', async ({
  newPlayer,
}) => {
  const [white, black] = [await newPlayer(), await newPlayer(PHONE)];
  await createCheckers(white, 'Anyone', 'White', 'No timer');
  await black.page.goto('/select');
  await black.page.getByRole('link', { name: /Ada.*English checkers · Host plays White/ }).tap();
  await black.giveName('Grace');
  await black.press('Join the game');
  await expect(black.status).toContainText('Your move, as Black.');
  await pick(black, 9, 13);
  await expect(white.status).toContainText('Black played 9-13.');
  await black.press('Ask to take back');
  await expect(white.page.getByRole('alert').filter({ hasText: 'Grace asks to take back' })).toBeVisible();
  await white.press('Accept');

  for (const [ply, { path }] of SHORT_GAME.moves.entries()) {
    const mover = ply % 2 === 0 ? black : white;
    await expect(plies(mover)).toHaveCount(ply);
    await expect(mover.status).toContainText('Your move');
    await pick(mover, ...path);
  }
  await expect(black.status).toContainText('You won!');
  await expect(white.status).toContainText('You lost.');

  await white.press('Rematch');
  await black.press('Accept');
  await expect(white.status).toContainText('Your move, as Black.');
  await white.press('Offer a draw');
  await black.press('Decline');
  await expect(white.status).toContainText('Grace declined.');
  await black.press('Offer a draw');
  await white.press('Accept');
  await expect(black.status).toHaveText("It's a draw.By agreement.");
});

test('a game against the computer has a hint, undo and redo, and is played to its end', async ({ newPlayer }) => {
  const player = await newPlayer();
  await createCheckers(player, 'Computer', 'Captain');
  await player.press('Hint');
  await expect(player.status).toContainText(/Hint: \d+-\d+/);
  await pick(player, ...(await squaresThat(player, /hint/)).reverse());
  await expect(plies(player)).toHaveCount(2);
  const moves = await plies(player).allInnerTexts();
  await player.press('Undo');
  await expect(plies(player)).toHaveCount(0);
  await player.press('Redo');
  await expect(plies(player)).toHaveText(moves);
  await playOut(player);
  const [record] = readGames(await downloaded(player));
  expect([record.tags.get('White'), record.line.moves.length]).toEqual(['Captain', await plies(player).count()]);
});

test('a collection is opened, a bad game in it is named, it outlasts Back and a reload, and play goes on from a sound one', async ({
  newPlayer,
}) => {
  const player = await newPlayer();
  const choose = (buffer) =>
    player.page.getByLabel('Choose a file').setInputFiles({ name: 'a.pdn', mimeType: 'text/plain', buffer });
  await player.page.goto('/checkers');
  await player.press('Open PDN or FEN');
  await choose(Buffer.alloc(20_000_001));
  await expect(player.status).toContainText('larger than the limit of 20 MB');
  await choose(
    Buffer.from(
      '\ufeffClub night\r\n\r\n[Black "Ann"]\r\n1. 11-15 22-19 *\r\n[Black "José"]\r\n1. 11-15 {Old <i>Faithful</i>} 22-18 2. 15x22 1-0\r\n[GameType "20"] 32-28 *',
    ),
  );
  await expect(player.status).toHaveText('3 games, 2 with errors.');
  await expect(player.page.getByRole('listitem').first()).toContainText(
    'game 1, ply 2 (22-19): The piece on 22 cannot go to 19.',
  );
  await expect(player.page.getByRole('listitem').last()).toContainText('GameType 20 is International draughts.');
  await player.page.getByRole('searchbox').fill('jose 1-0');
  await expect(player.page.getByRole('listitem')).toHaveCount(1);
  await player.press(/José/);
  await expect(plies(player)).toHaveCount(3);
  await player.page.keyboard.press('ArrowRight');
  await expect(player.page.getByRole('note')).toHaveText('Old <i>Faithful</i>');

  await player.page.goBack();
  await expect(player.button('Play on this device')).toBeVisible();
  await player.page.goForward();
  await player.page.reload();
  await expect(player.status).toContainText('Old <i>Faithful</i>');
  await expect(player.page.getByRole('row', { name: '22-18 1 1 0 0' })).toBeVisible();
  await player.press('Open another');
  await expect(player.page.getByRole('searchbox')).toHaveValue('jose 1-0');
  await expect(player.button(/José/)).toHaveAttribute('aria-current', 'true');
  await player.page.keyboard.press('Escape');
  await player.press('Play on from here');
  await player.press('Play on this device');
  await pick(player, 23, 19);
  await expect(plies(player)).toHaveText(['11-15', '23-19']);

  await openText(player, 'B:W5,5:B1');
  await expect(player.page.getByRole('dialog').getByRole('alert')).toHaveText(
    'The position has two pieces on square 5.',
  );
  await player.press('Close');
  await openText(player, 'W:WK14,32:B9');
  await player.press('Play on from here');
  await player.page.getByRole('link', { name: 'Against the computer' }).click();
  await player.press('Create game');
  await expect(square(player, 14)).toHaveAccessibleName('14, white king, can capture');
});

test('a colour theme is remembered', async ({ newPlayer }) => {
  const player = await newPlayer();
  await startOnOneDevice(player);
  await player.press('Settings');
  for (const name of ['Green', 'Oxblood']) await player.page.getByRole('radio', { name }).check();
  await player.page.reload();
  await expect(board(player).locator('..')).toHaveCSS('background-image', /rgb\(76, 127, 85\)/);
  await expect(player.page.locator('[data-on="1"] g circle').first()).toHaveCSS('fill', 'rgb(125, 16, 22)');
});
