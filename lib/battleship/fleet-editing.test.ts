import { expect, it } from 'vitest';
import { at, fleet } from '../testing/battles';
import { isArranged, moved, rotated } from './fleet-editing';

const GRID = { width: 6, height: 6 };
const ship = (text) => fleet(text)[0];

it('nudges a ship that is moved over an edge back on to the board', () => {
  expect(moved(GRID, ship('A1-4'), at('F6'))).toEqual(ship('C6-4'));
  expect(moved(GRID, ship('B2|4'), { x: -3, y: -1 })).toEqual(ship('A1|4'));
});

it('turns a ship about the cell that was tapped, and back again', () => {
  expect(rotated(GRID, ship('B3-3'), at('C3'))).toEqual(ship('C2|3'));
  expect(rotated(GRID, ship('C2|3'), at('C3'))).toEqual(ship('B3-3'));
});

it('nudges a turned ship back on to the board', () => {
  expect(rotated(GRID, ship('A6-4'))).toEqual(ship('A3|4'));
});

it('cannot turn a ship that is longer than the other side of the board', () => {
  expect(rotated({ width: 6, height: 3 }, ship('A1-4'))).toBeNull();
});

it('counts a fleet as arranged once half its ships have moved', () => {
  const dealt = fleet('A1-3', 'A3-3', 'A5-2', 'E5-1');
  expect(isArranged(dealt, fleet('B1-3', 'A3-3', 'A5-2', 'E5-1'))).toBe(false);
  expect(isArranged(dealt, fleet('A3-3', 'A1-3', 'A5-2', 'E5|1'))).toBe(false);
  expect(isArranged(dealt, fleet('B1-3', 'A3-3', 'A5|2', 'E5-1'))).toBe(true);
});
