import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shuffled } from '../../random';
import { anyRulesets, rules, shuffledFleet } from '../../testing/battles';
import { everyLayout } from '../../testing/layouts';
import { seeded, seededContext } from '../../testing/seeded';
import { blankChart, markAt, plot } from '../chart';
import { conflictsIn } from '../fleet';
import { allCells, indexOf } from '../grid';
import { shipAt } from '../ship';
import { strikesOn } from '../shots';
import { constraintsOf } from './constraints';
import { enumerate } from './enumerate';
import { LayoutState, minConflictsSearch } from './mcmc';
import { listedOdds, oddsOf } from './odds';
import { placementTableOf } from './placements';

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
      expect(enumerate(constraintsOf(ruleset, chart), Infinity)).toHaveLength(alike.length);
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
  const weights = placementTableOf(ruleset)
    .evenWeights()
    .map((_, placement) => 1 + (placement % 3));
  const chart = chartAfter(ruleset, shuffledFleet(ruleset, 2), someShots(ruleset, count, 5));
  const constraints = constraintsOf(ruleset, chart, weights);
  const exact = listedOdds(constraints, enumerate(constraints, Infinity));
  const { byPlacement, layouts } = oddsOf(constraints, seededContext(1), 30_000);
  expect(layouts).toBeNull();
  expect(constraints.required.length > 0).toBe(count > 0);
  expect(Math.max(...exact.map((odds, placement) => Math.abs(odds - byPlacement[placement])))).toBeLessThan(0.015);
});

it.each([0, 60, 160])('finds a layout for forty ships that agrees with %i shots', (count) => {
  const ruleset = rules(20, 20, Array(10).fill([5, 4, 3, 2]).flat());
  const constraints = constraintsOf(
    ruleset,
    chartAfter(ruleset, shuffledFleet(ruleset, 1), someShots(ruleset, count, 1)),
  );
  const state = new LayoutState(constraints);
  expect(minConflictsSearch(state, 100_000, seeded(1))).toBe(true);
  const ships = [...state.layout].map((placement) => constraints.table.ships[placement]);
  expect(conflictsIn(ships, 'apart')).toEqual([]);
  expect(ships.flat().map((cell) => indexOf(ruleset, cell))).toEqual(expect.arrayContaining(constraints.required));
});
