import { expect, it } from 'vitest';
import { shotScoresOf } from '@/lib/battleship/review/scores';
import { shipAt } from '@/lib/battleship/ship';
import { mistakesIn, winningChances } from '@/lib/checkers/review/mistakes';
import { at } from '@/lib/testing/battles';
import { played } from '@/lib/testing/checkers';
import { ownerWins, SHIPS, SMALL, testServer, until } from '../testing/test-server';

async function reviewed(server, game) {
  return until(async () => {
    const { body } = await server.get(`/games/${game}/review`);
    expect(body.findings).not.toBeNull();
    return body;
  });
}

it('shows nothing of a game in progress', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  for (const seat of [owner, player]) await seat.shoot('C3');
  for (const route of ['replay', 'review']) {
    expect(await server.get(`/games/${owner.game}/${route}`)).toMatchObject({
      status: 403,
      body: { code: 'still_playing' },
    });
  }
});

it('gives anyone a finished game and its review, which is kept', async () => {
  const server = await testServer();
  const seats = await server.battle();
  const { game } = seats.owner;
  await ownerWins(seats);
  const { body: replay } = await server.get(`/games/${game}/replay`);
  expect(replay).toMatchObject({ winner: 'owner', table: { fleets: { player: SHIPS.map(shipAt) } } });
  expect((await server.get(`/games/${game}/review`)).body).toEqual({ done: 0, steps: 3, findings: null });
  const review = await reviewed(server, game);

  // After a hit in the corner, the ship lies one way or the other.
  const marks = shotScoresOf(SMALL, replay.history, review.findings, 'owner');
  expect(marks.shots[1]).toMatchObject({ round: 2, chosen: { ...at('B1'), odds: 0.5 }, best: at('B1'), isHit: true });
  expect(marks.hits).toBe(3);
  await server.close();
  expect((await (await testServer({ DATA_DIR: server.dataDir })).get(`/games/${game}/review`)).body).toEqual(review);
});

it('finds a blunder in checkers, and the better move', async () => {
  const server = await testServer();
  const owner = await server.create({ rules: 'checkers' });
  const player = await server.join(owner);
  const moves = '11-15 22-17 15-19 24x15 10x19 23x16 12x19 25-22 19-23 26x19';
  for (const [ply, move] of moves.split(' ').entries()) await [owner, player][ply % 2].post('move', { move });
  await owner.post('resign');
  const { findings } = await reviewed(server, owner.game);
  const blunders = mistakesIn(played(moves), findings).filter(({ severity }) => severity === 'blunder');
  expect(blunders).toMatchObject([{ ply: 9, colour: 'black' }]);
  expect(blunders[0].better.path).not.toEqual([19, 23]);
  expect([Math.abs(findings[0].lead) < 0.3, winningChances(findings[10]) < -0.4]).toEqual([true, true]);
});

it('says that a game without a shot has no review', async () => {
  const server = await testServer();
  const { owner } = await server.battle();
  await owner.post('resign');
  expect((await server.get(`/games/${owner.game}/review`)).body.code).toBe('no_review');
});
