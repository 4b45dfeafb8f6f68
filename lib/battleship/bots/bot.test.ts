import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SEATS } from '../../seat';
import { at, Battle, rules, smallRulesets, STANDARD } from '../../testing/battles';
import { seeded, seededBudget } from '../../testing/seeded';
import { blankChart, plot } from '../chart';
import { allCells, cellName, range } from '../grid';
import { LEVELS } from '../limits';
import { battleshipBot } from './bot';
import { cadetAim } from './cadet';
import { captainAim } from './captain';

function choices(aim, ruleset, { hit = [], miss = [] }) {
  const strikes = Object.entries({ hit, miss }).flatMap(([result, cells]) =>
    cells.map((cell) => ({ ...at(cell), result })),
  );
  const chart = plot(blankChart(ruleset), strikes, ruleset.spacing);
  const random = seeded(1);
  return [...new Set(range(400).map(() => cellName(aim(ruleset, chart, random))))].sort();
}

const cadet = (_, chart, random) => cadetAim(chart, random);

it.each(LEVELS)('the %s makes only legal moves, under any rules, until the game ends', (level) => {
  fc.assert(
    fc.property(smallRulesets, fc.nat(), (ruleset, seed) => {
      const game = new Battle(ruleset);
      const budget = seededBudget(seed);
      while (!game.isOver) {
        for (const seat of SEATS) {
          const { table, history, round } = game.view(seat);
          const move = battleshipBot.move({ ruleset, table, history, round, seat, level, tallies: [] }, budget);
          expect(game.submit(seat, { type: 'play', move })).toMatch(/^(ok|pending|miss|hit|sink|win)$/);
        }
      }
    }),
    { numRuns: 40 },
  );
});

describe('the Cadet', () => {
  it('fires anywhere until it hits', () => {
    expect(choices(cadet, rules(3, 2, [2]), { miss: ['A1'] })).toEqual(['A2', 'B1', 'B2', 'C1', 'C2']);
  });

  it('fires at every side of a wounded ship, blind to its line', () => {
    expect(choices(cadet, STANDARD, { hit: ['E5', 'F5'] })).toEqual(['D5', 'E4', 'E6', 'F4', 'F6', 'G5']);
  });
});

describe('the Captain', () => {
  it('has four choices after one hit, and two after more', () => {
    expect(choices(captainAim, STANDARD, { hit: ['E5'] })).toEqual(['D5', 'E4', 'E6', 'F5']);
    expect(choices(captainAim, STANDARD, { hit: ['E5', 'F5'] })).toEqual(['D5', 'G5']);
  });

  it('writes off cells where the smallest ship afloat no longer fits', () => {
    expect(choices(captainAim, rules(5, 5, [3]), { hit: ['A3'], miss: ['C3'] })).toEqual(['A2', 'A4']);
    expect(choices(captainAim, rules(5, 2, [3]), { miss: ['C1'] }).filter((cell) => cell.endsWith('1'))).toEqual([]);
  });

  it('hunts on a lattice spaced by the smallest ship', () => {
    const ruleset = rules(6, 6, [4, 3]);
    const lattice = allCells(ruleset).filter(({ x, y }) => (x + y) % 3 === 0);
    expect(choices(captainAim, ruleset, { miss: ['A1'] })).toEqual(lattice.slice(1).map(cellName).sort());
  });
});
