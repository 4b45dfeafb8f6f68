import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../arrays';
import { MAIN_LEVELS } from '../../levels';
import { ANSWERS, at, Battle, rules, STANDARD } from '../../testing/battles';
import { battlesOf, MODES } from '../../testing/modes';
import { seeded, seededContext } from '../../testing/seeded';
import { WEAPONS } from '../arsenal/weapons';
import { blankChart, plot } from '../chart';
import { allCells, cellName } from '../grid';
import { cadetAim, captainAim } from './cadet-and-captain';

function choices(aim, ruleset, { hit = [], miss = [] }) {
  const strikes = Object.entries({ hit, miss }).flatMap(([result, cells]) =>
    cells.map((cell) => ({ ...at(cell), result })),
  );
  const chart = plot(blankChart(ruleset), strikes, ruleset.spacing);
  const random = seeded(1);
  return [...new Set(range(400).map(() => cellName(aim(ruleset, chart, random))))].sort();
}

const cadet = (_, chart, random) => cadetAim(chart, random);

describe.each(Object.keys(MODES))('in %s play', (mode) => {
  it.each(MAIN_LEVELS)('the %s makes only legal moves until the game ends', (level) => {
    const weapons = new Set();
    fc.assert(
      fc.property(battlesOf(mode), ({ ruleset, seed, fleets }) => {
        const game = new Battle(ruleset);
        const context = seededContext(seed);
        game.place('owner', fleets[0]);
        while (!game.isOver) {
          const [seat] = game.view('guest').awaiting;
          const move = game.moveOf(seat, level, context);
          expect(['ok', ...ANSWERS]).toContain(game.submit(seat, { type: 'play', move }));
          for (const { weapon = 'shell' } of move.orders ?? []) weapons.add(weapon);
        }
        const { manifests } = game.view('guest').table;
        if (mode !== 'arsenal') expect(manifests.player).toEqual(manifests.owner);
      }),
      { numRuns: 15 },
    );
    expect(weapons).toEqual(new Set(mode === 'arsenal' ? WEAPONS : ['shell']));
  });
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
