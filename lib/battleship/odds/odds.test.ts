import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shuffled } from '../../random';
import { anyRulesets, rules, shuffledFleet } from '../../testing/battles';
import { everyLayout } from '../../testing/layouts';
import { seeded, seededBudget } from '../../testing/seeded';
import { blankChart, markAt, plot } from '../chart';

import { conflictsIn } from '../fleet';
import { allCells, indexOf } from '../grid';
import { shipAt } from '../ship';
import { strikesOn } from '../strikes';
import { berthsOf } from './berths';
import { enumerate } from './enumerate';
import { evidenceOf } from './evidence';
import { Moorings } from './moorings';
import { listedOdds, oddsOf } from './odds';
import { settle } from './settle';

function chartAfter(ruleset, layout, shots) {
  const fleet = layout.map(shipAt);
  return shots.reduce(
    (chart, cell) =>
      markAt(chart, cell) === 'unknown' ? plot(chart, strikesOn({ fleet, chart }, [cell]), ruleset.spacing) : chart,
    blankChart(ruleset),
  );
}

const someShots = (ruleset, count, seed) => shuffled(seeded(seed), allCells(ruleset)).slice(0, count);

it('lists just the layouts that would have given the same chart', () => {
  fc.assert(
    fc.property(anyRulesets({ side: 4, size: 3, ships: 3 }), fc.nat(), fc.nat(8), (ruleset, seed, count) => {
      const layouts = everyLayout(ruleset);
      fc.pre(layouts.length > 0);
      const shots = someShots(ruleset, count, seed);
      const chart = chartAfter(ruleset, layouts[seed % layouts.length], shots);
      fc.pre(chart.wrecks.length < layouts[0].length);
      const alike = layouts.filter(
        (layout) => JSON.stringify(chartAfter(ruleset, layout, shots)) === JSON.stringify(chart),
      );
      expect(enumerate(evidenceOf(ruleset, chart), Infinity)).toHaveLength(alike.length);
    }),
  );
});

it.each([
  ['apart', 0],
  ['apart', 9],
  ['touching', 12],
  ['touching', 7],
])('samples the exact odds under uneven weights, with ships %s, after %i shots', (spacing, count) => {
  const ruleset = rules(7, 6, [4, 3, 2, 2], spacing);
  const weights = berthsOf(ruleset)
    .evenWeights()
    .map((_, berth) => 1 + (berth % 3));
  const chart = chartAfter(ruleset, shuffledFleet(ruleset, 2), someShots(ruleset, count, 5));
  const evidence = evidenceOf(ruleset, chart, weights);
  const exact = listedOdds(evidence, enumerate(evidence, Infinity));
  const { byBerth, layouts } = oddsOf(evidence, seededBudget(1), 30_000);
  expect(layouts).toBeNull();
  expect(evidence.required.length > 0).toBe(count > 0);
  expect(Math.max(...exact.map((odds, berth) => Math.abs(odds - byBerth[berth])))).toBeLessThan(0.015);
});

it.each([0, 60, 160])('finds a layout for forty ships that agrees with %i shots', (count) => {
  const ruleset = rules(20, 20, Array(10).fill([5, 4, 3, 2]).flat());
  const evidence = evidenceOf(ruleset, chartAfter(ruleset, shuffledFleet(ruleset, 1), someShots(ruleset, count, 1)));
  const moorings = new Moorings(evidence);
  expect(settle(moorings, 100_000, seeded(1))).toBe(true);
  const ships = [...moorings.layout].map((berth) => evidence.berths.ships[berth]);
  expect(conflictsIn(ships, 'apart')).toEqual([]);
  expect(ships.flat().map((cell) => indexOf(ruleset, cell))).toEqual(expect.arrayContaining(evidence.required));
});
