import { describe, expect, it } from 'vitest';
import { range } from '../../../arrays';
import { at, fleet, rules, shuffledFleet, STANDARD } from '../../../testing/battles';
import { seededContext } from '../../../testing/seeded';
import { blankChart, plot } from '../../chart';
import { checkFleet } from '../../fleet';
import { allCells, cellName, fromEdges, indexOf } from '../../grid';
import { constraintsOf } from '../../odds/constraints';
import { enumerate } from '../../odds/enumerate';
import { oddsOf } from '../../odds/odds';
import { placementTableOf } from '../../odds/placements';
import { shipAt } from '../../ship';
import { fleetTallies } from '../../statistics';
import { cadetAim } from '../cadet-and-captain';
import { shotsToSink } from '../density';
import { admiralAim, admiralVolley } from './aim';
import { beliefsFor, expectedWeights, posteriorOf } from './beliefs';
import { Endgame } from './endgame';
import { localWeights, publishedWeights } from './habits';
import { hiddenFleet, sharedWaterIn } from './hiding';
import { hittingSetShares } from './score';
import { TUNED } from './tuning';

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

  it('opens on no cell often enough to be dodged, with one shot or with a volley', () => {
    const blank = blankChart(STANDARD);
    const weights = expectedWeights(beliefsFor(STANDARD, []), blank);
    const commonest = (aim) => {
      const cells = range(150).map((seed) => cellName(aim(seededContext(seed, 20))));
      return Math.max(...cells.map((cell) => cells.filter((other) => other === cell).length)) / cells.length;
    };
    expect(commonest((context) => admiralAim(STANDARD, blank, context, weights))).toBeLessThan(0.1);
    expect(commonest((context) => admiralVolley(STANDARD, blank, context)(['shell', 'shell'])[0])).toBeLessThan(0.06);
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
    return localWeights(table, publishedWeights(table), tallies)[table.numberOf(favourite[4])];
  };

  it('begin with the published liking for corners and edges', () => {
    const ruleset = { ...STANDARD, spacing: 'touching' };
    const odds = (weights?) => {
      const constraints = constraintsOf(ruleset, blankChart(ruleset), weights);
      return constraints.table.spread(oddsOf(constraints, seededContext(0), 3_000).byPlacement);
    };
    const [liked, even] = [odds(publishedWeights(placementTableOf(ruleset))), odds()];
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

describe('its beliefs', () => {
  const beliefs = beliefsFor(STANDARD, []);
  const afterSinking = (...ships) => {
    const strikes = fleet(...ships)
      .map(shipAt)
      .map((wreck) => ({ ...wreck[0], result: 'sink', wreck }));
    return plot(blankChart(STANDARD), strikes, 'apart');
  };
  const [inCorners, inTheMiddle] = [afterSinking('A1-5', 'G10-4', 'J1|3'), afterSinking('C3-5', 'D5-4', 'D7-3')];

  it('begin at their priors', () => {
    const posterior = posteriorOf(beliefs, blankChart(STANDARD));
    Object.values(TUNED.priors).forEach((prior, index) => expect(posterior[index]).toBeCloseTo(prior, 3));
  });

  it('move towards habit with wrecks in the corners, and away from it with wrecks in the middle', () => {
    expect(posteriorOf(beliefs, inCorners)[1]).toBeGreaterThan(0.75);
    const [, habitual, edgeShy] = posteriorOf(beliefs, inTheMiddle);
    expect(habitual).toBeLessThan(0.7 * TUNED.priors.habitual);
    expect(edgeShy).toBeGreaterThan(2 * TUNED.priors.edgeShy);
    const corner = beliefs.table.numberOf(shipAt(fleet('A10-2')[0]));
    expect(expectedWeights(beliefs, inCorners)[corner]).toBeGreaterThan(
      1.3 * expectedWeights(beliefs, inTheMiddle)[corner],
    );
  });

  it('learn from misses too', () => {
    const border = allCells(STANDARD).filter((cell) => Math.min(...fromEdges(STANDARD, cell)) === 0);
    expect(posteriorOf(beliefs, chartWith(STANDARD, { miss: border.map(cellName) }))[1]).toBeLessThan(0.2);
  });
});

it('hides ships in the corners more often than a shuffle, and closer together than chance would', () => {
  const table = placementTableOf(STANDARD);
  const totalsOf = (draw) => {
    const fleets = range(300).map((seed) => draw(seed).map(shipAt));
    return {
      corners: fleets.flat(2).filter((cell) => Math.max(...fromEdges(STANDARD, cell)) === 0).length,
      shared: fleets.reduce(
        (sum, ships) =>
          sum +
          sharedWaterIn(
            table,
            ships.map((ship) => table.numberOf(ship)),
          ),
        0,
      ),
    };
  };
  const hidden = (liking) => totalsOf((seed) => hiddenFleet(STANDARD, seededContext(seed), liking).value);
  const { corners, shared } = hidden(TUNED.hiding);
  expect(corners).toBeGreaterThan(1.15 * totalsOf((seed) => shuffledFleet(STANDARD, seed)).corners);
  expect(shared).toBeGreaterThan(1.1 * hidden({ ...TUNED.hiding, sharedWater: 0 }).shared);
});

it('hides a legal fleet, and a different one each time', () => {
  const fleets = range(10).map((seed) => hiddenFleet(STANDARD, seededContext(seed)).value);
  expect(fleets.every((ships) => checkFleet(STANDARD, ships).ok)).toBe(true);
  expect(new Set(fleets.map((ships) => JSON.stringify(ships))).size).toBe(10);
});
