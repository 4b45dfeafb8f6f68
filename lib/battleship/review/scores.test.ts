import { expect, it } from 'vitest';
import { at } from '../../testing/battles';
import { cellName } from '../grid';
import { advised, costliest, predictabilityOf, shotScoresOf, withoutFleets } from './scores';

const GRID = { width: 2, height: 2 };
const ODDS = [100, 200, 400, 800];
const round = (number, ...strikes) => ({
  round: number,
  owner: strikes.map(([cell, result]) => ({ ...at(cell), result })),
  player: [],
});
const marked = (...history) =>
  shotScoresOf(
    GRID,
    history,
    history.map(() => ({ owner: ODDS, player: null })),
    'owner',
  );

it('tells luck from skill: a hit at long odds is lucky and inaccurate, a miss at the best is neither', () => {
  expect(marked(round(1, ['A1', 'hit']))).toMatchObject({ accuracy: 1 / 8, hits: 1, expected: 0.1 });
  expect(marked(round(1, ['B2', 'miss']))).toMatchObject({ accuracy: 1, hits: 0, expected: 0.8 });
});

it('holds a salvo against as many of the best cells, and ranks shots by the odds given up', () => {
  const marks = marked(round(1, ['B2', 'hit'], ['A1', 'miss']), round(2, ['B1', 'miss']));
  expect(costliest(marks, 5).map(({ chosen, best }) => [chosen, best].map(cellName))).toEqual([
    ['B1', 'B2'],
    ['A1', 'A2'],
  ]);
});

it('compares a fleet with the others, leaving out those of its own game', () => {
  const own = [[at('A1')]];
  const others = withoutFleets([[4, 1]], [own]);
  expect([others, predictabilityOf(own, others, 4)]).toEqual([[[3, 1]], 0.75 / 0.5]);
});

it('advises a few cells at most, and none that is known', () => {
  const grid = { width: 3, height: 2 };
  expect(advised(grid, [8, 8, 8, 8, 8, 8])).toHaveLength(4);
  expect(advised(grid, [0, 6, 0, 5, 0, 6]).map(cellName)).toEqual(['B1', 'C2']);
  expect(advised(grid, [0, 0, 0, 0, 0, 0])).toEqual([]);
});
