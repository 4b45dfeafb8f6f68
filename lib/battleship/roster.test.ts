import { expect, it } from 'vitest';
import { range } from '../arrays';
import { at, Battle, fleet, rules } from '../testing/battles';
import { nameShips, rosterOf } from './roster';
import { MAX_SHIP_SIZE } from './ruleset';

it('gives every ship a name of its own, whatever its size', () => {
  const ships = nameShips(range(MAX_SHIP_SIZE * 5).map((index) => ({ kind: (index % MAX_SHIP_SIZE) + 1 })));
  expect(new Set(ships.map(({ shipClass, number }) => `${shipClass} ${number}`)).size).toBe(ships.length);
});

it.each([1, 3])('calls the first 3-ship to sink the Destroyer, when it lies in row %i too', (row) => {
  const ships = fleet('A1-3', 'A3-3', 'A5-2');
  const game = Battle.between(rules(5, 5, [3, 3, 2]), ships, ships);
  for (const [index, cell] of [`A${row}`, `B${row}`, `C${row}`, 'A5'].entries()) game.round(cell, `E${index + 1}`);

  const seenBy = (viewer) => rosterOf(game.ruleset, game.target('owner'), game.view(viewer).table.fleets.player);
  const destroyer = { shipClass: 'destroyer', state: 'sunk', cells: [at(`A${row}`), at(`B${row}`), at(`C${row}`)] };
  expect(seenBy('player')).toMatchObject([destroyer, { shipClass: 'submarine', state: 'safe' }, { state: 'hit' }]);
  expect(seenBy('owner')).toMatchObject([
    destroyer,
    { shipClass: 'submarine', state: 'afloat', cells: null },
    { shipClass: 'patrolBoat', state: 'afloat', cells: null },
  ]);
});
