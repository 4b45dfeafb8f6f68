import { describe, expect, it } from 'vitest';
import { range } from '../../../arrays';
import { at, fleet, rules, shuffledFleet, STANDARD } from '../../../testing/battles';
import { seededContext } from '../../../testing/seeded';
import { blankChart, plot } from '../../chart';
import { checkFleet } from '../../fleet';
import { cellName, indexOf } from '../../grid';
import { constraintsOf } from '../../odds/constraints';
import { enumerate } from '../../odds/enumerate';
import { oddsOf } from '../../odds/odds';
import { placementTableOf } from '../../odds/placements';
import { shipAt } from '../../ship';
import { fleetTallies } from '../../statistics';
import { cadetAim } from '../cadet-and-captain';
import { shotsToSink } from '../density';
import { admiralAim } from './aim';
import { Endgame } from './endgame';
import { hiddenFleet } from './hiding';
import { habitWeights } from './priors';
import { hittingSetShares } from './score';

function chartWith(ruleset, shots) {
  const strikes = Object.entries(shots).flatMap(([result, cells]) => cells.map((cell) => ({ ...at(cell), result })));
  return plot(blankChart(ruleset), strikes, ruleset.spacing);
}

const choices = (ruleset, chart) =>
  [...new Set(range(30).map((seed) => cellName(admiralAim(ruleset, chart, seededContext(seed)))))].sort();

describe('its aim', () => {
  it('takes in the whole fleet: no ship can lie where it would leave another no room', () => {
    // The 4 fits only along the top, which leaves the 2 only the bottom row.
    const ruleset = rules(4, 3, [4, 2]);
    const constraints = constraintsOf(ruleset, chartWith(ruleset, { miss: ['A2', 'A3'] }));
    const odds = constraints.table.spread(oddsOf(constraints, seededContext(0)).byPlacement);
    expect([...odds]).toEqual([1, 1, 1, 1, 0, 0, 0, 0, 0, 0.5, 1, 0.5]);
  });

  it('follows a wounded ship', () => {
    expect(choices(STANDARD, chartWith(STANDARD, { hit: ['E5', 'F5'], miss: ['D5'] }))).toEqual(['G5']);
  });

  it('falls in with the lattice that its misses have begun', () => {
    const ruleset = rules(8, 8, [2]);
    const { table, afloat } = constraintsOf(ruleset, chartWith(ruleset, { miss: ['D4', 'E5', 'F4'] }));
    const shares = hittingSetShares(table, afloat[0].open);
    const shareOf = (cell) => shares[indexOf(ruleset, at(cell))];
    expect(Math.min(...['E3', 'C5', 'D6'].map(shareOf))).toBeGreaterThan(Math.max(...['D3', 'C4', 'D5'].map(shareOf)));
  });

  it('counts the misses to the end of the game, not only the next one', () => {
    // A 2 in a strip of five. B1 misses two of its four placements, and each pair that is left takes one miss to tell apart.
    const ruleset = rules(5, 2, [2]);
    const constraints = constraintsOf(ruleset, chartWith(ruleset, { miss: ['A2', 'B2', 'C2', 'D2', 'E2'] }));
    const endgame = new Endgame(constraints, enumerate(constraints, 10), new Float64Array(10).fill(1));
    expect(range(5).map((cell) => endgame.missesAfter(cell))).toEqual([5, 4, 4, 4, 5]);
  });

  it.each(['apart', 'touching'])(
    'sinks forty ships that lie %s on the largest board sooner than the Cadet, even with no time to think',
    (spacing) => {
      const ruleset = rules(20, 20, Array(10).fill([5, 4, 3, 2]).flat(), spacing);
      const hurried = { ...seededContext(1), spent: () => 1 };
      const ships = shuffledFleet(ruleset, 1).map(shipAt);
      const cadets = shotsToSink(ruleset, ships, (chart) => cadetAim(chart, hurried.random));
      expect(shotsToSink(ruleset, ships, (chart) => admiralAim(ruleset, chart, hurried))).toBeLessThan(0.95 * cadets);
    },
  );
});

describe('its habits', () => {
  const table = placementTableOf(STANDARD);
  const favourite = fleet('A1-5', 'A3-4', 'A5-3', 'A7-3', 'E5|2').map(shipAt);
  const weightAfter = (times, origin = 'arranged') => {
    const tallies = fleetTallies(STANDARD, favourite, origin).map((tally) => ({ ...tally, count: times }));
    return habitWeights(STANDARD, tallies, seededContext(0))[table.numberOf(favourite[4])];
  };

  it('begin with the published liking for corners and edges', () => {
    const ruleset = { ...STANDARD, spacing: 'touching' };
    const odds = (weights?) => {
      const constraints = constraintsOf(ruleset, blankChart(ruleset), weights);
      return constraints.table.spread(oddsOf(constraints, seededContext(0), 3_000).byPlacement);
    };
    const [liked, even] = [odds(habitWeights(ruleset, [], seededContext(0))), odds()];
    expect(liked[0] / even[0]).toBeGreaterThan(1.9);
    expect(liked[44] / even[44]).toBeLessThan(0.85);
  });

  it('trust arranged fleets more as they grow in number, up to a limit, and shuffled ones never', () => {
    expect(weightAfter(1) / weightAfter(0)).toBeCloseTo(1.25, 1);
    expect(weightAfter(5)).toBeGreaterThan(weightAfter(1));
    expect(weightAfter(1_000_000)).toBe(2.5);
    expect(weightAfter(1_000, 'shuffled')).toBe(weightAfter(0));
  });
});

it('hides a legal fleet, and a different one each time', () => {
  const fleets = range(10).map((seed) => hiddenFleet(STANDARD, seededContext(seed)).value);
  expect(fleets.every((ships) => checkFleet(STANDARD, ships).ok)).toBe(true);
  expect(new Set(fleets.map((ships) => JSON.stringify(ships))).size).toBe(10);
});
