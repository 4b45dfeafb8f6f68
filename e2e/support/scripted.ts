import { expect } from '@playwright/test';
import { allCells } from '@/lib/battleship/grid';
import { covers } from '@/lib/battleship/ship';
import { opponentOf } from '@/lib/seat';
import type { Player } from './player';
import type { ServerProcess } from './server';

/** Games that scripts set up and play, to save a test the clicks. */
export class Scripted {
  constructor(readonly server: ServerProcess) {}

  act({ game, session }, action: string, body: unknown = {}) {
    return this.server.call(`/games/${game}/${session}/${action}`, body);
  }

  status({ game, session }) {
    return this.server.call(`/games/${game}/${session}`);
  }

  newPlayer(name: string) {
    return this.server.call('/players', { name });
  }

  /** A game of checkers between two players, in which both move and `loser` then resigns. */
  async beats(winner, loser, settings = {}) {
    const owner = await this.server.call('/games', { rules: 'checkers', public: true, ...settings }, winner.token);
    const player = await this.server.call(`/games/${owner.game}/connect/player`, {}, loser.token);
    await this.act(owner, 'move', { move: '11-15' });
    await this.act(player, 'move', { move: '22-18' });
    await this.act(player, 'chat', { message: 'Well played' });
    await this.act(player, 'resign');
    return owner.game;
  }

  async seated(settings: object) {
    const owner = await this.server.call('/games', { name: 'Ada', ...settings });
    const player = await this.server.call(`/games/${owner.game}/connect/player`, { name: 'W'.repeat(40) });
    return { game: owner.game, owner, player };
  }

  async battle(rules: unknown, more = {}) {
    const seats = await this.seated({ rules, ...more });
    const { ruleset } = await this.status(seats.owner);
    for (const seat of [seats.owner, seats.player])
      await this.act(seat, 'setmap', await this.server.call('/rules/shuffle', ruleset));
    return seats;
  }

  /** Each side fires at the first cell that it can, to the end. */
  async finishedBattle(rules: unknown) {
    const seats = await this.battle(rules);
    for (
      let { turn } = await this.status(seats.owner);
      turn !== 'finished';
      { turn } = await this.status(seats.owner)
    ) {
      const seat = turn === 'player' ? 'player' : 'owner';
      const status = await this.status(seats[seat]);
      const unknown = status[opponentOf(seat)].map.flatMap((row, y) =>
        row.flatMap((mark, x) => (mark === 0 ? [{ x, y }] : [])),
      );
      await this.act(seats[seat], 'shoot', { orders: unknown.slice(0, status.shots ?? 1) });
    }
    return seats;
  }

  /** The same for the owner of a game against the computer. */
  async playOut(seat) {
    await this.act(seat, 'setmap', await this.server.call('/rules/shuffle', (await this.status(seat)).ruleset));
    for (let status = await this.status(seat); status.turn !== 'finished';) {
      const [cell] = status.player.map.flatMap((row, y) => row.flatMap((mark, x) => (mark === 0 ? [{ x, y }] : [])));
      if (['owner', 'both'].includes(status.turn)) await this.act(seat, 'shoot', cell);
      status = await this.server.call(`/games/${seat.game}/${seat.session}?after=${status.seq}`);
    }
  }

  /** A new player gives a hunt up, and so learns its ships' cells. */
  async peek(path: string, body = {}) {
    const { token } = await this.newPlayer('Spy');
    const seat = await this.server.call(path, body, token);
    await this.act(seat, 'resign');
    const { table } = await this.server.call(`/games/${seat.game}/replay`, undefined, token);
    return table.fleets.player.flat();
  }

  /** A player hunts to the end, after so many misses. */
  async hunts({ token }, path: string, misses = 0, body = {}) {
    const ships = await this.peek(path, body);
    const seat = await this.server.call(path, body, token);
    const water = allCells((await this.status(seat)).ruleset).filter((cell) => !covers(ships, cell));
    for (const cell of [...water.slice(0, misses), ...ships]) await this.act(seat, 'shoot', cell);
    return seat;
  }

  /** Black gives a man away, and resigns. */
  async finishedCheckers() {
    const seats = await this.seated({ rules: 'checkers' });
    for (const [ply, move] of '11-15 22-17 15-19 24x15 10x19 23x16 12x19 25-22 19-23 26x19'.split(' ').entries()) {
      await this.act(ply % 2 === 0 ? seats.owner : seats.player, 'move', { move });
    }
    await this.act(seats.owner, 'resign');
    return seats;
  }
}

/** Gives a browser a seat that a script took, and goes to it. */
export async function sitIn({ page }: Player, credentials, seat = 'owner') {
  await page.goto('/healthz');
  await page.evaluate(
    (held) => localStorage.setItem('wardroom:seats', JSON.stringify({ state: { seats: [held] }, version: 0 })),
    { ...credentials, seat },
  );
  await page.goto(`/game/${credentials.game}`);
}

/** Makes a browser one of the devices of a player that a script made. */
export async function signIn({ page }: Player, server: ServerProcess, { token }) {
  const { code } = await server.call('/me/link', {}, token);
  await page.goto('/healthz');
  await page.evaluate((body) => fetch('/api/signin', { method: 'POST', body }), JSON.stringify({ code, cookie: true }));
}

/** Ada sits in the browser, against a script, in a battle that is at round 1. */
export async function inBattle(player: Player, server: ServerProcess, rules: unknown = 'quick', more = {}) {
  const scripted = new Scripted(server);
  const seats = await scripted.battle(rules, more);
  await sitIn(player, seats.owner);
  await expect(player.status).toContainText('Round 1:');
  return { scripted, ...seats };
}
