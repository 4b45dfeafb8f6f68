import { expect, it } from 'vitest';
import { Battle, fleet, rules } from '@/lib/testing/battles';
import { linesFor } from './lines';

const SHIPS = fleet('A1-2', 'A3-3');
const battleOf = (more) => Battle.between(rules(5, 5, [3, 2], 'touching', more), SHIPS, SHIPS);
const said = (battle) =>
  linesFor(battle.view('owner'), 'owner').map(({ code, ship, cell }) =>
    [code, ship?.shipClass ?? cell ?? []].flat().join(' '),
  );

it('answers the person’s shot, calls its own, and asks for the next', () => {
  const battle = battleOf({ turns: 'alternate', namesHits: true });
  expect(said(battle)).toEqual(['yourTurn']);
  battle.fire('owner', 'E5');
  expect(said(battle)).toEqual(['miss']);
  battle.fire('player', 'A1');
  expect(said(battle)).toEqual(['miss', 'fires A1', 'yourTurn']);
  battle.round('A3', 'B1');
  expect(said(battle)).toEqual(['hitNamed destroyer', 'fires B1', 'sinks patrolBoat', 'yourTurn']);
});

it('names no ship that the rules keep secret', () => {
  const battle = battleOf({});
  battle.round('A1', 'E5');
  expect(said(battle)).toEqual(['hit', 'fires E5', 'yourTurn']);
  battle.round('B1', 'E4');
  expect(said(battle)).toEqual(['sunk patrolBoat', 'fires E4', 'yourTurn']);
});

it.each([
  ['win', ['A1', 'B1', 'A3', 'B3', 'C3'], ['E1', 'E2', 'E3', 'E4', 'E5'], ['sunk destroyer']],
  ['defeat', ['E1', 'E2', 'E3', 'E4', 'E5'], ['A1', 'B1', 'A3', 'B3', 'C3'], ['sinks destroyer']],
  ['draw', ['A1', 'B1', 'A3', 'B3', 'C3'], ['A1', 'B1', 'A3', 'B3', 'C3'], []],
])('has the last word after a %s', (result, own, its, lastShot) => {
  const battle = battleOf({});
  own.forEach((cell, round) => battle.round(cell, its[round]));
  expect(said(battle)).toEqual([...lastShot, result, 'again']);
});

it('recites no list of cells', () => {
  const battle = battleOf({ salvo: true });
  battle.fire('owner', ['E1', 'E2']);
  battle.fire('player', ['A1', 'B1']);
  expect(said(battle)).toEqual(['miss', 'sinks patrolBoat', 'yourTurn']);
});
