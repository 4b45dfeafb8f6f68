import { expect, it } from 'vitest';
import { ownerWins, testServer } from '../testing/test-server';

it('draws a finished game of either kind on one thread, and none that is still being played', async () => {
  const server = await testServer({ WORKER_THREADS: '1' });
  const battle = await server.battle();
  expect(await server.get(`/games/${battle.owner.game}/picture`)).toMatchObject({
    status: 403,
    body: { code: 'still_playing' },
  });
  await ownerWins(battle);
  const checkers = await server.create({ rules: 'checkers', computer: 'cadet' });
  await checkers.post('resign');

  const pictures = [];
  for (const { game } of [battle.owner, checkers]) {
    const response = await fetch(`${server.url}/api/games/${game}/picture`);
    const png = Buffer.from(await response.arrayBuffer());
    expect(response.headers.get('Content-Type')).toBe('image/png');
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1_200, 630]);
    pictures.push(png);
  }
  expect(pictures[0].equals(pictures[1])).toBe(false);
});
