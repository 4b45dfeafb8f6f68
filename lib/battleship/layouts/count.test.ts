import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyRulesets, rules, STANDARD } from '../../testing/battles';
import { everyLayout } from '../../testing/layouts';
import { seededContext } from '../../testing/seeded';
import { checkFleet } from '../fleet';
import { countExactly, countLayouts } from './count';
import { estimateLayouts } from './estimate';
import { checkFeasibility, isOverfull, suggestFor } from './feasibility';
import { packingOf } from './sweep/packing';
import { sweep } from './sweep/sweep';

const FIVE = [5, 4, 3, 3, 2];
const SEA_BATTLE = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const times = (count, ...sizes) => Array(count).fill(sizes).flat();
const exactly = (ruleset) => countExactly(ruleset, Infinity, seededContext(0));

describe('the count', () => {
  it.each([
    [rules(7, 7, [4, 3, 2, 2]), 699_804n, 'playable'],
    [rules(10, 10, times(5, 5, 4)), 39_488n, 'playable'],
    [rules(7, 7, FIVE), 405_864n, 'playable'],
    [rules(7, 7, SEA_BATTLE), 406_664n, 'playable'],
    [rules(5, 7, FIVE), 768n, 'playable'],
    [rules(3, 10, FIVE), 28n, 'playable'],
    [rules(5, 5, FIVE, 'touching'), 40_424n, 'playable'],
    [rules(2, 2, [2]), 4n, 'playable'],
    [rules(5, 5, [5, 5, 5]), 2n, 'trivial'],
    [rules(6, 6, FIVE), 0n, 'impossible'],
    [rules(6, 8, SEA_BATTLE), 0n, 'impossible'],
    [STANDARD, 1_925_751_392n, 'playable'],
    [rules(10, 10, FIVE, 'touching'), 15_046_987_768n, 'playable'],
    [rules(10, 10, SEA_BATTLE), 1_855_545_978_831_780n, 'playable'],
    [rules(10, 10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]), 26_509_655_816_984n, 'playable'],
  ])('of %j is exact', (ruleset, layouts, verdict) => {
    expect(countLayouts(ruleset, seededContext(1))).toEqual({ verdict, layouts, exact: true, margin: 0 });
  });

  it('and the verdict agree with listing every layout', () => {
    fc.assert(
      fc.property(anyRulesets({ side: 5, size: 5, ships: 3 }), (ruleset) => {
        const { length } = everyLayout(ruleset);
        expect(exactly(ruleset)).toBe(BigInt(length));
        expect(checkFeasibility(ruleset, seededContext(0)).verdict).toBe(
          ['impossible', 'trivial', 'trivial'][length] ?? 'playable',
        );
      }),
      { numRuns: 150 },
    );
  });

  it('keeps every digit of a large number', () => {
    let choose40of400 = 1n;
    for (let ships = 1n; ships <= 40n; ships++) choose40of400 = (choose40of400 * (401n - ships)) / ships;
    expect(exactly(rules(20, 20, times(40, 1), 'touching'))).toBe(choose40of400);
  });

  it.each([
    [rules(10, 10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]), 26_509_655_816_984],
    [rules(10, 10, FIVE, 'touching'), 15_046_987_768],
    [rules(7, 7, SEA_BATTLE), 406_664],
  ])('of %j can be estimated within a tenth', (ruleset, layouts) => {
    const estimate = estimateLayouts(ruleset, seededContext(3));
    expect(Math.abs(estimate.layouts / layouts - 1)).toBeLessThan(0.1);
    expect(estimate.margin).toBeLessThan(0.1);
  });

  it('is marked as an estimate where it is one, and as a mere floor where time ran out before the verdict', () => {
    const ruleset = rules(20, 20, FIVE);
    expect(countLayouts(ruleset, seededContext(1))).toMatchObject({ exact: false, margin: expect.any(Number) });
    expect(countLayouts(ruleset, seededContext(1, 425))).toMatchObject({ exact: false, margin: expect.any(Number) });
    expect(countLayouts(ruleset, seededContext(1, 10))).toEqual({
      verdict: 'undecided',
      layouts: 0n,
      exact: false,
      margin: null,
    });
  });
});

describe('the verdict', () => {
  it.each([
    rules(10, 10, times(5, 5, 4)),
    rules(20, 20, times(10, 5, 4, 3, 2)),
    rules(20, 20, times(40, 10), 'touching'),
  ])('accepts the tight fleet of %j, with a layout to prove it', (ruleset) => {
    const { verdict, example } = checkFeasibility(ruleset, seededContext(0));
    expect(verdict).toBe('playable');
    expect(checkFleet(ruleset, example).ok).toBe(true);
  });

  it('rests on no bound that a real layout breaks', () => {
    let refuted = 0;
    fc.assert(
      fc.property(anyRulesets({ side: 9, size: 7, ships: 9 }), (ruleset) => {
        const packing = packingOf(ruleset);
        if (packing.spare < 0 || packing.groups.some(({ blocks }) => blocks.length === 0) || !isOverfull(packing))
          return;
        refuted++;
        expect(sweep(packing, () => true)).toBe(0);
      }),
      { numRuns: 5_000 },
    );
    expect(refuted).toBeGreaterThan(20);
  });

  it('is undecided, and never a guess, when the time runs out', () => {
    expect(checkFeasibility(rules(20, 20, times(10, 5, 4, 3, 2)), seededContext(0, 10)).verdict).toBe('undecided');
  });
});

describe('a suggestion', () => {
  it.each([
    [rules(6, 6, FIVE), { width: 6, height: 7 }, [5, 4, 3, 3]],
    [rules(5, 5, [5, 5, 5]), { width: 5, height: 6 }, [5, 5]],
    [rules(2, 2, [10]), { width: 3, height: 10 }, [2]],
    [rules(20, 20, times(40, 10)), null, times(19, 10)],
  ])('for %j is the nearest board, and the nearest fleet', (ruleset, board, sizes) => {
    expect(suggestFor(ruleset, seededContext(0))).toEqual({ board, ships: rules(2, 2, sizes).ships });
  });
});

it('still estimates a count whose time ran out after the verdict', () => {
  const context = { ...seededContext(1), spent: () => 1 };
  const { layouts } = estimateLayouts(STANDARD, context);
  expect(Math.abs(layouts / 1_925_751_392 - 1)).toBeLessThan(0.2);
});
