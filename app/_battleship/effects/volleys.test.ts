import { expect, it } from 'vitest';
import { Battle, fleet, rules } from '@/lib/testing/battles';
import { volleysAfter } from './volleys';

const RULES = rules(5, 5, [3, 2], 'apart');
const SHIPS = fleet('A1-2', 'A3-3');
const timesOf = ({ reveals }) => Object.fromEntries(reveals);

it('shows the viewer’s fire land first, and then the enemy’s', () => {
  const battle = Battle.between(RULES, SHIPS, SHIPS);
  battle.round('E5', 'A1');
  const volleys = volleysAfter(RULES, battle.view('player').history, 0, 'player');
  expect(volleys.map((volley) => [volley.target, timesOf(volley)])).toEqual([
    ['owner', { A1: 200 }],
    ['player', { E5: 560 }],
  ]);
});

it('shows the water around a ship when the shell lands, and the wreck once it has settled', () => {
  const battle = Battle.between(RULES, SHIPS, SHIPS);
  battle.round('A1', 'E5');
  battle.round('C1', 'E4');
  battle.round('B1', 'E3');
  const [sinking] = volleysAfter(RULES, battle.view('owner').history, 2, 'owner');
  // C1 was a miss already, and must not blink.
  expect(timesOf(sinking)).toEqual({ A1: 1_300, B1: 1_300, A2: 200, B2: 200, C2: 200 });
});

it('runs a torpedo cell by cell, and has sonar answer only for what the others left unknown', () => {
  const strike = (x, y, result) => ({ x, y, result });
  const report = {
    round: 1,
    owner: [
      strike(4, 0, 'miss'),
      strike(3, 0, 'miss'),
      strike(2, 0, 'miss'),
      strike(1, 0, 'hit'),
      strike(0, 0, 'contact'),
    ],
    player: [],
    aims: {
      owner: [
        { weapon: 'sonar', x: 0, y: 0 },
        { weapon: 'torpedo', x: 4, y: 0, direction: 'left' },
      ],
      player: [],
    },
  };
  expect(volleysAfter(RULES, [report], 0, 'owner').map(timesOf)).toEqual([
    { E1: 290, D1: 420, C1: 550, B1: 680, A1: 500 },
  ]);
});
