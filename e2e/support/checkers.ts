import { readFile } from 'node:fs/promises';
import type { Player } from './player';
import { expect } from './test';

const OVER = /wins!|You won!|You lost\.|It's a draw\./;

export const board = ({ page }: Player) => page.locator('[role=grid][aria-label="Checkers board"]');
export const square = (player: Player, number) => board(player).locator(`[aria-label^="${number},"]`);
export const plies = ({ page }: Player) => page.locator('section[aria-label=Moves] button');

export async function pick(player: Player, ...squares: (number | string)[]) {
  for (const number of squares) await (player.byTouch ? square(player, number).tap() : square(player, number).click());
}

export async function squaresThat(player: Player, description: RegExp) {
  const labels = await board(player)
    .locator('[role=gridcell]')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.filter((label) => description.test(label)).map((label) => parseInt(label));
}

/** Makes whichever move the board offers first, hop by hop. */
async function anyMove(player: Player, choose = pick) {
  const before = await plies(player).count();
  await choose(player, (await squaresThat(player, /can move|can capture/))[0]);
  while ((await plies(player).count()) === before) await choose(player, (await squaresThat(player, /move here/))[0]);
}

export async function playOut(player: Player, choose = pick) {
  for (;;) {
    await expect(player.status).toContainText(new RegExp(`Your move|${OVER.source}`));
    if (OVER.test(await player.status.innerText())) return;
    await anyMove(player, choose);
  }
}

export async function createCheckers(player: Player, ...choices: string[]) {
  await player.page.goto('/create');
  await player.giveName('Ada');
  for (const choice of ['Checkers', ...choices])
    await player.page.getByRole('radio', { name: new RegExp(`^${choice}`) }).check();
  await player.press('Create game');
  await expect(board(player)).toBeVisible();
}

export async function openText(player: Player, text: string) {
  await player.press(/^Open (PDN or FEN|another)/);
  await player.page.getByRole('textbox', { name: /^Paste/ }).fill(text);
  await player.press('Open the text');
}

export async function downloaded(player: Player, button = 'Download PDN') {
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.press(button)]);
  return readFile(await download.path(), 'utf8');
}
