import { expect, type Locator, type Page } from '@playwright/test';

/** Someone at a browser, who does only what a person could. What each shot needs is found by attribute, as a search by role reads every cell. */
export class Player {
  constructor(
    readonly page: Page,
    readonly byTouch = false,
  ) {}

  get status() {
    return this.page.locator('[role=status]:visible');
  }

  get ownWaters() {
    return this.page.locator('[role=grid][aria-label="Your waters"]');
  }

  get enemyWaters() {
    return this.page.locator('[role=grid][aria-label="Enemy waters"]');
  }

  get voice() {
    return this.page.getByRole('note', { name: 'The computer says' });
  }

  get endCard() {
    return this.page.locator('.end-card');
  }

  get chat() {
    return this.page.getByRole('log');
  }

  async say(message: string) {
    await this.page.getByRole('textbox', { name: 'Message' }).fill(message);
    await this.press('Send');
    await expect(this.chat).toContainText(message);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string | RegExp) {
    return this.page.getByRole('link', { name, exact: true });
  }

  /** The public id of this browser's player. */
  async id() {
    return (await this.page.context().cookies()).find(({ name }) => name === 'wardroom_player')?.value;
  }

  target(cell: string) {
    return this.enemyWaters.locator(`[aria-label^="${cell},"]`);
  }

  ownCell(cell: string) {
    return this.ownWaters.locator(`[aria-label^="${cell},"]`);
  }

  async press(name: string | RegExp) {
    await (this.byTouch ? this.button(name).tap() : this.button(name).click());
  }

  async giveName(name: string) {
    const field = this.page.getByLabel('Your name');
    // The menu has this field too, and may give way to the next page between the steps of filling it.
    await expect(async () => {
      await expect(field).not.toHaveValue('');
      await field.fill(name);
      expect(await field.inputValue()).toBe(name.replaceAll('\t', ' '));
    }).toPass({ timeout: 30_000 });
  }

  async create({ name = 'Ada', opponent = 'Friend', rules = 'Quick', greeting = '', time = [] } = {}) {
    await this.page.goto('/create');
    await this.giveName(name);
    await this.page.getByRole('radio', { name: new RegExp(`^${opponent}`) }).check();
    await this.page.getByRole('radio', { name: new RegExp(`^${rules}`) }).check();
    // It ends a game soonest.
    if (opponent === 'Computer') await this.page.getByRole('radio', { name: /^Admiral/ }).check();
    for (const name of time) await this.page.getByRole('radio', { name, exact: true }).check();
    if (greeting) await this.page.getByLabel('Greeting').fill(greeting);
    await this.press('Create game');
    await expect(this.button('Ready')).toBeEnabled();
  }

  invitation() {
    return this.page.getByLabel('Invitation link', { exact: true }).and(this.page.locator('input')).inputValue();
  }

  async join(name = 'Grace') {
    await this.giveName(name);
    await this.press('Join the game');
    await expect(this.button('Ready')).toBeEnabled();
  }

  async ready() {
    await this.press('Ready');
    await expect(this.button('Ready')).toBeHidden();
  }

  async expectRound(round: number) {
    await expect(this.status).toContainText(`Round ${round}: take your shot.`);
  }

  async aim(cell: string) {
    await (this.byTouch ? this.target(cell).tap() : this.target(cell).click());
  }

  async fire(cell: string) {
    if (!this.byTouch) return this.target(cell).click();
    await this.target(cell).tap();
    await expect(this.status).toContainText(`Aiming at ${cell}.`);
    await this.target(cell).tap();
  }

  /** The names of the cells of a grid whose descriptions match. */
  async cells(grid: 'ownWaters' | 'enemyWaters', description: RegExp) {
    await expect(this[grid]).toBeVisible();
    const labels = await this[grid]
      .locator('[role=gridcell]')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return labels
      .map((label) => label.split(/, (.*)/))
      .filter(([, said]) => description.test(said))
      .map(([cell]) => cell);
  }

  shipCells() {
    return this.cells('ownWaters', /[A-Z]/);
  }

  emptyCells() {
    return this.cells('ownWaters', /^empty$/);
  }
}

/** A host and a guest in one game, both about to fire their first shots. */
export async function meet(host: Player, guest: Player, options = {}) {
  await host.create(options);
  await guest.page.goto(await host.invitation());
  await guest.join();
  await bothReady(host, guest);
}

export async function bothReady(...players: Player[]) {
  for (const player of players) await player.ready();
  for (const player of players) await player.expectRound(1);
}

/** Plays on from `round` until `winner`, who has been told where the ships are, has sunk them all. */
export async function playToVictory(winner: Player, loser: Player, round = 1) {
  const ships = await loser.cells('ownWaters', /^[A-Z]/);
  const misses = await winner.emptyCells();
  for (const [index, cell] of ships.entries()) {
    await winner.expectRound(round + index);
    await loser.expectRound(round + index);
    await winner.fire(cell);
    await loser.fire(misses[index]);
  }
  await expect(winner.status).toContainText('You won!');
  await expect(loser.status).toContainText('You lost.');
}

const ENDING = /You won!|You lost\.|It's a draw\./;

/** Fires at the first unknown cell until the game against the computer is over, and gives the number of shots. */
export async function playOutAgainstComputer(player: Player) {
  for (let shots = 0, cell = ''; ; shots++) {
    const turn = await player.page.waitForFunction(
      ([ending, last]) => {
        const status = document.querySelector('[role=status]')?.textContent ?? '';
        if (new RegExp(ending).test(status)) return 'over';
        const cells = [...document.querySelectorAll('[aria-label="Enemy waters"] [role=gridcell]')].map(
          ({ ariaLabel }) => ariaLabel,
        );
        const isAnswered = !last || cells.some((label) => new RegExp(`^${last}, (miss|hit|sunk)`).test(label));
        return isAnswered && status.includes('take your shot') && cells.find((label) => label.endsWith(', unknown'));
      },
      [ENDING.source, cell],
    );
    [cell] = (await turn.jsonValue()).split(',');
    if (cell === 'over') return shots;
    await player.fire(cell);
  }
}

/** The same where a round has many orders. Every ship aims at the next cell that can be shot. */
export async function volleyOutAgainstComputer(player: Player) {
  for (let round = 0; ;) {
    await expect(player.status).toContainText(new RegExp(`Round (?!${round}:)\\d+: aim|${ENDING.source}`));
    const status = await player.status.innerText();
    if (ENDING.test(status)) return round;
    round = Number(/\d+/.exec(status));
    const loaded = Number((await player.button(/^Fire/).innerText()).split('/')[1]);
    const targets = [
      ...(await player.cells('enemyWaters', /^sonar contact$/)),
      ...(await player.cells('enemyWaters', /^unknown$/)),
    ];
    for (const cell of targets.slice(0, loaded)) await player.aim(cell);
    // Sonar is of no use on a contact that has only known cells around it.
    if (await player.button(/^Fire/).isDisabled()) {
      await player.press('Shell instead');
      await player.aim(targets[0]);
    }
    await player.press(/^Fire/);
  }
}

/** A tap at a place, whatever is there by then. A locator would wait for its control to be ready. */
export async function centreOf(locator: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
