import { expect, it } from 'vitest';
import { allCells, cellName } from '@/lib/battleship/grid';
import { fleet } from '@/lib/testing/battles';
import { ownerWins, SHIPS, SMALL, testServer } from '../testing/test-server';

const KEY = '5x5-apart-2x1-1x1';

async function heatmap(server, query = '') {
  const { fleets, cells } = (await server.get(`/stats/placements?rules=${KEY}${query}`)).body;
  return [fleets, cells.map((row) => row.join('')).join(' ')];
}

it('counts each person’s fleet once, when its game is over, by origin and by size', async () => {
  const server = await testServer();
  const owner = await server.create();
  await owner.place();
  await owner.place(fleet('A1|2', 'E1-1'), true);
  const player = await server.join(owner);
  await player.place(SHIPS);
  expect((await server.get('/stats/rulesets')).body.filter(({ fleets }) => fleets > 0)).toEqual([]);

  await ownerWins({ owner, player });
  await owner.shoot('E5');
  expect((await server.get('/stats/rulesets')).body.at(-1)).toMatchObject({ id: KEY, name: null, fleets: 2 });
  expect(await heatmap(server)).toEqual([2, '21001 10000 00000 00000 00001']);
  expect(await heatmap(server, '&origin=arranged')).toEqual([1, '10001 10000 00000 00000 00000']);
  expect(await heatmap(server, '&origin=shuffled&size=2')).toEqual([1, '11000 00000 00000 00000 00000']);

  await server.close();
  expect(await heatmap(await testServer({ DATA_DIR: server.dataDir }))).toEqual([2, '21001 10000 00000 00000 00001']);
});

it('leaves the computer’s fleet out', async () => {
  const server = await testServer();
  const owner = await server.create({ computer: 'captain' });
  await owner.place();
  for (const cell of allCells(SMALL)) await owner.shoot(cellName(cell));
  expect(await heatmap(server)).toEqual([1, '11000 00000 00000 00000 00001']);
});

it('gives an empty heatmap for a preset that nobody has played, and refuses unknown rules', async () => {
  const server = await testServer();
  expect((await server.get('/stats/placements?rules=quick')).body).toEqual({
    fleets: 0,
    cells: Array(7).fill(Array(7).fill(0)),
  });
  expect((await server.get('/stats/placements?rules=999x999-apart')).body.code).toBe('unknown_preset');
});

it('gives the exact odds of each cell under uniform layouts, for the fleet or for one size', async () => {
  const server = await testServer();
  for (const [query, shipCells] of Object.entries({ standard: 17, 'armada&size=3': 9, quick: 11, 'quick&size=5': 0 })) {
    const { exact, cells } = (await server.get(`/stats/odds?rules=${query}`)).body;
    expect(exact).toBe(true);
    expect(cells.flat().reduce((sum, odds) => sum + odds)).toBeCloseTo(shipCells, 2);
  }
});
