import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Battle, fleet, randomBattles, rules } from '../testing/battles';
import { checkFleet } from './fleet';
import { rowsOf, sameCell } from './grid';
import { shipAt } from './ship';

const APART = rules(5, 4, [3, 2]);
const TOUCHING = rules(5, 4, [3, 2], 'touching');

function placeMap(ruleset, ...rows) {
  const game = new Battle(ruleset);
  const map = rows.map((row) => (typeof row === 'string' ? [...row].map((cell) => Number(cell === '#')) : row));
  return { answer: game.submit('owner', { type: 'play', move: { type: 'map', map } }), game };
}

describe('a fleet', () => {
  it.each([
    [['A1-3'], 'fleet_mismatch', { expected: '3, 2', actual: '3' }],
    [['A1-3', 'A3-3'], 'fleet_mismatch', { expected: '3, 2', actual: '3, 3' }],
    [['D1-3', 'A3-2'], 'ship_off_board', { size: 3, x: '3', y: '0' }],
    [['A1-3', 'E4|2'], 'ship_off_board', { size: 2, x: '4', y: '3' }],
    [['A1-3', 'B1|2'], 'ships_overlap', { cell: 'B1' }],
    [['A1-3', 'D1-2'], 'ships_touch', { cell: 'D1' }],
    [['A1-3', 'D2|2'], 'ships_touch', { cell: 'D2' }],
  ])('%j is refused as %s', (ships, code, details) => {
    expect(checkFleet(APART, fleet(...ships))).toEqual({ ok: false, code, details });
  });

  it('may touch where the rules say so, but never overlap', () => {
    expect(checkFleet(TOUCHING, fleet('A1-3', 'A2-2')).ok).toBe(true);
    expect(checkFleet(TOUCHING, fleet('A1-3', 'C1-2')).code).toBe('ships_overlap');
  });

  it('with an absurdly long ship is refused without being laid out', () => {
    expect(checkFleet(APART, fleet('A1-9007199254740991', 'A3-2')).code).toBe('fleet_mismatch');
  });

  it('can be placed again until play begins, and not after', () => {
    const game = new Battle(APART);
    game.place('owner', fleet('A1-3', 'A3-2'));
    expect(game.place('owner', fleet('A4-3', 'A1-2'))).toBe('ok');
    game.place('player', fleet('A1-3', 'A3-2'));
    expect(game.place('owner', fleet('A1-3', 'A3-2'))).toBe('fleet_locked');
    expect(game.view('owner').table.fleets.owner).toEqual(fleet('A4-3', 'A1-2').map(shipAt));
  });
});

describe('a map', () => {
  it.each([
    ['too few rows', APART, ['###..', '.....', '##...'], 'map_wrong_size'],
    ['a short row', APART, ['###..', '....', '##...', '.....'], 'map_wrong_size'],
    ['a ship missing', APART, ['###..', '.....', '.....', '.....'], 'fleet_mismatch'],
    ['a bent ship', APART, ['###..', '..#..', '..#..', '.....'], 'ships_touch'],
    ['cells that make no such ships', TOUCHING, ['####.', '.....', '#....', '.....'], 'map_not_a_fleet'],
    ['two ways to split', TOUCHING, ['#####', '.....', '.....', '.....'], 'map_ambiguous'],
    ['one way to split', TOUCHING, ['###..', '.##..', '.....', '.....'], 'ok'],
  ])('with %s', (_, ruleset, rows, answer) => {
    expect(placeMap(ruleset, ...rows).answer).toBe(answer);
  });

  it('is read as the very fleet that it was drawn from, unless that is ambiguous', () => {
    fc.assert(
      fc.property(randomBattles, ({ ruleset, fleets: [placements] }) => {
        const ships = placements.map(shipAt);
        const map = rowsOf(ruleset, (cell) => Number(ships.flat().some((part) => sameCell(part, cell))));
        const { answer, game } = placeMap(ruleset, ...map);
        if (answer === 'map_ambiguous') expect(ruleset.spacing).toBe('touching');
        else expect(new Set(game.view('owner').table.fleets.owner)).toEqual(new Set(ships));
      }),
    );
  });
});
