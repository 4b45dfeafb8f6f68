import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../arrays';
import { anyRulesets, rules, smallRulesets, STANDARD } from '../../testing/battles';
import { everyLayout } from '../../testing/layouts';
import { seededContext } from '../../testing/seeded';
import { blankChart } from '../chart';
import { checkFleet } from '../fleet';
import { constraintsOf } from '../odds/constraints';
import { enumerate } from '../odds/enumerate';
import { coverageOf } from '../statistics';
import { fingerprintOf, imagesOf } from './feasibility';
import { drawBySweep, shuffleFleet } from './shuffle';
import { exactOdds, uniformOdds } from './uniform-odds';

const FIVE = [5, 4, 3, 3, 2];
const ARMADA = rules(10, 10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]);
const DRAWS_PER_LAYOUT = 8;

/** How many standard deviations the chi-square statistic lies above its mean. */
function unfairness(ruleset, draw) {
  const constraints = constraintsOf(ruleset, blankChart(ruleset));
  const layouts = enumerate(constraints, 1_000_000).map((layout) => constraints.table.posesAt(layout));
  const seen = new Map(layouts.map((layout) => [fingerprintOf(layout), 0]));
  const expected = Math.max(DRAWS_PER_LAYOUT, Math.ceil(1_500 / layouts.length));
  const context = seededContext(7);
  for (let left = expected * layouts.length; left > 0; left--) {
    const key = fingerprintOf(draw(ruleset, context).value);
    seen.set(key, seen.get(key) + 1);
  }
  const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (chiSquare - (layouts.length - 1)) / Math.sqrt(2 * (layouts.length - 1));
}

const coverage = (ruleset, layouts, size?) =>
  coverageOf(
    ruleset,
    layouts.flat().map((ship) => [ship, 1 / layouts.length]),
    size,
  ).flat();
const wholeFleet = (odds) =>
  Object.values(odds)
    .map((map) => map.flat())
    .reduce((a, b) => a.map((share, cell) => share + b[cell]));
const worstGap = (a, b) => Math.max(...a.map((share, cell) => Math.abs(share - b[cell])));

describe('a shuffle', () => {
  it('is a legal fleet, under any rules', () => {
    fc.assert(
      fc.property(smallRulesets, fc.nat(), (ruleset, seed) => {
        expect(checkFleet(ruleset, shuffleFleet(ruleset, seededContext(seed)).value).ok).toBe(true);
      }),
    );
    const largest = rules(20, 20, Array(10).fill([5, 4, 3, 2]).flat());
    expect(checkFleet(largest, shuffleFleet(largest, seededContext(1)).value).ok).toBe(true);
  });

  it.each([rules(4, 4, [3, 2]), rules(3, 3, [2, 2, 1], 'touching'), rules(3, 10, FIVE), rules(7, 5, [5, 5, 4, 2])])(
    'gives every layout of %j as often as any other, by either method',
    (ruleset) => {
      expect(Math.abs(unfairness(ruleset, shuffleFleet))).toBeLessThan(3.5);
      expect(Math.abs(unfairness(ruleset, drawBySweep))).toBeLessThan(3.5);
    },
  );

  it('covers each cell of a fleet too dense for rejection as often as the exact odds say', () => {
    const context = seededContext(1);
    const fleets = range(600).map(() => shuffleFleet(ARMADA, context).value);
    const images = fleets.flatMap((fleet) => imagesOf(ARMADA, fleet));
    expect(worstGap(coverage(ARMADA, images), wholeFleet(uniformOdds(ARMADA, context).odds))).toBeLessThan(0.03);
  });

  it('is refused where there is no layout', () => {
    expect(shuffleFleet(rules(6, 6, FIVE), seededContext(0)).code).toBe('rules_impossible');
  });
});

describe('the uniform odds', () => {
  it('are those of all the layouts', () => {
    fc.assert(
      fc.property(anyRulesets({ side: 5, size: 4, ships: 3 }), (ruleset) => {
        const layouts = everyLayout(ruleset);
        fc.pre(layouts.length > 0);
        const odds = exactOdds(ruleset, Infinity, seededContext(0));
        for (const [size] of ruleset.ships) {
          expect(worstGap(odds[size].flat(), coverage(ruleset, layouts, size))).toBeLessThan(1e-5);
        }
      }),
    );
  });

  it('are the published ones where ships may touch', () => {
    const { odds, exact } = uniformOdds({ ...STANDARD, spacing: 'touching' }, seededContext(0));
    expect(exact).toBe(true);
    expect(wholeFleet(odds)[0]).toBeCloseTo(0.08, 4);
    expect(wholeFleet(odds)[44]).toBeCloseTo(0.2136, 4);
  });

  it('are sampled, and say so, where there is no time for more', () => {
    const ruleset = rules(8, 8, [4, 3, 2, 2]);
    const { odds, exact } = uniformOdds(ruleset, seededContext(0, 60));
    expect(exact).toBe(false);
    expect(worstGap(wholeFleet(odds), wholeFleet(exactOdds(ruleset, Infinity, seededContext(0))))).toBeLessThan(0.005);
  });
});
