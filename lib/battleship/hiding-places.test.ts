import { expect, it } from 'vitest';
import { range } from '../arrays';
import { STANDARD } from '../testing/battles';
import { seededContext } from '../testing/seeded';
import { FLEETS_FOR_A_VERDICT, predictabilityOf, repetitionOf, setupOf, usualHidingPlaces } from './hiding-places';
import { shuffleFleet } from './layouts/shuffle';
import { shipAt } from './ship';

const context = seededContext(1);
const shuffled = (count) =>
  range(count).map(() =>
    setupOf(
      { ruleset: STANDARD, sides: { owner: { fleet: shuffleFleet(STANDARD, context).value.map(shipAt) } } },
      'owner',
    ),
  );
const { counts, fleets } = usualHidingPlaces(shuffled(2_000));
const odds = [...counts.values()].map((count) => count / fleets);
const verdictOn = (setups) => predictabilityOf(repetitionOf(usualHidingPlaces(setups), odds));

it('seldom finds a habit in shuffled fleets, even in the fewest that get a verdict', () => {
  const verdicts = range(400).map(() => verdictOn(shuffled(FLEETS_FOR_A_VERDICT)));
  expect(verdicts.filter((verdict) => verdict !== 'varied').length).toBeLessThan(20);
});

it('finds a habit in one fleet that is used for half the games, and calls it predictable if it is used for all', () => {
  const [favourite] = shuffled(1);
  expect(verdictOn([...Array(10).fill(favourite), ...shuffled(10)])).toBe('habitual');
  expect(verdictOn(Array(5).fill(favourite))).toBe('predictable');
});

it('compares only fleets of the rules that are played most', () => {
  expect(usualHidingPlaces(['a 1', 'b 1 2', 'b 2 3'])).toEqual({
    key: 'b',
    fleets: 2,
    counts: new Map([
      [1, 1],
      [2, 2],
      [3, 1],
    ]),
  });
});
