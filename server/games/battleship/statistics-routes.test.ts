import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { allCells, cellName } from '@/lib/battleship/grid';
import { layoutKey } from '@/lib/battleship/statistics';
import { fleet } from '@/lib/testing/battles';
import { FORK, randomLine } from '@/lib/testing/checkers';
import { temporaryFolder } from '../../testing/folders';
import { ownerWins, SHIPS, SMALL, testServer } from '../../testing/test-server';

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

it('counts first shots, orientations and lengths', async () => {
  const server = await testServer();
  await ownerWins(await server.battle());
  const { body } = await server.get(`/stats/habits?rules=${layoutKey(SMALL)}`);
  expect(body).toMatchObject({ orientations: { across: 2, down: 0 }, lengths: [[3, 1]] });
  expect([body.openings[0][0], body.openings[1][2], body.openings.flat().filter(Boolean).length]).toEqual([1, 1, 2]);
});

it('counts checkers games that ended on the board', async () => {
  const server = await testServer();
  const owner = await server.create({ rules: 'checkers' });
  const seats = [owner, await server.join(owner)];
  const { moves } = randomLine(3);
  for (const [ply, { path }] of moves.entries()) await seats[ply % 2].post('move', { move: path });
  expect((await server.get('/stats/checkers')).body).toEqual({
    openings: [[moves[0].path.join('-'), 1]],
    lengths: [[Math.ceil(moves.length / 2), 1]],
  });
});

it('keeps the record against the computer, without set positions or cancelled games', async () => {
  const server = await testServer();
  for (const [more, verb] of [
    [{}, 'resign'],
    [{ fen: FORK }, 'resign'],
    [{}, 'cancel'],
  ]) {
    await (await server.create({ rules: 'checkers', computer: 'captain', ...more })).post(verb);
  }
  const played = (await server.get('/stats/computer')).body.filter(({ results }) =>
    Object.values(results).some(Boolean),
  );
  expect(played).toEqual([{ kind: 'checkers', level: 'captain', results: { win: 0, draw: 0, defeat: 1 } }]);
});

it('gives a CSV in which no cell can become a formula', async () => {
  const PRESETS_FILE = join(temporaryFolder(), 'presets.json');
  writeFileSync(PRESETS_FILE, JSON.stringify([{ id: 'standard', name: '=1+1, "é"', ruleset: SMALL }]));
  const server = await testServer({ PRESETS_FILE });
  await ownerWins(await server.battle());
  const rows = parse(await (await fetch(`${server.url}/api/stats/export`)).text(), { columns: true });
  expect(rows).toContainEqual({
    game: 'battleship',
    rules: `'=1+1, "é"`,
    statistic: 'shuffled fleets on cell',
    item: 'B1',
    count: '2',
  });
});

it('narrows the CSV’s heatmaps to one size of ship, and counts no draw as a win', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  for (const cell of ['A1', 'B1', 'E5']) for (const seat of [owner, player]) await seat.shoot(cell);
  const csv = await (await fetch(`${server.url}/api/stats/export?rules=${layoutKey(SMALL)}&size=1`)).text();
  const counted = parse(csv, { columns: true }).filter(
    ({ statistic, count }) => /on cell|to win/.test(statistic) && count !== '0',
  );
  expect(counted).toMatchObject([{ statistic: 'shuffled ships of size 1 on cell', item: 'E5', count: '2' }]);
});
