import glicko2 from 'glicko2-lite';
import { expect, it } from 'vitest';
import { DAY_MS } from '../room/limits';
import { EXPECTED_DRIFT, simulatedGames } from '../testing/rated-games';
import { afterGame, isProvisional, listedUntil, rested, UNRATED } from './glicko';
import { rangeAfter, ratingGap } from './matching';
import { rankFor } from './ranks';

const SETTLED = { rating: 1_500, deviation: 60, volatility: 0.06, playedAt: 0 };

it('the library gives Glickman’s worked example', () => {
  const { rating, rd, vol } = glicko2(
    1_500,
    200,
    0.06,
    [
      [1_400, 30, 1],
      [1_550, 100, 0],
      [1_700, 300, 0],
    ],
    { tau: 0.5 },
  );
  expect([rating.toFixed(2), rd.toFixed(2), vol.toFixed(6)]).toEqual(['1464.05', '151.52', '0.059996']);
});

it('between newcomers a win gains what a defeat loses, and a draw changes only the deviation', () => {
  const [win, draw, defeat] = ['win', 'draw', 'defeat'].map((result) => afterGame(UNRATED, UNRATED, result));
  expect([win, draw, defeat].map(({ rating }) => Math.round(rating))).toEqual([1_742, 1_500, 1_258]);
  expect(draw.deviation).toBeLessThan(500);
});

it('rest adds 0.21436 rating periods a day to the deviation, which stays within 45 and 500', () => {
  expect(rested(SETTLED, 100 * DAY_MS).deviation).toBeCloseTo(Math.sqrt(60 ** 2 + 21.436 * (173.7178 * 0.06) ** 2), 3);
  expect(rested(SETTLED, -DAY_MS).deviation).toBe(60);
  expect(rested(SETTLED, 1e5 * DAY_MS).deviation).toBe(500);
  const sure = { ...SETTLED, deviation: 45, volatility: 0.001 };
  expect(afterGame(sure, sure, 'draw').deviation).toBe(45);
});

it('a rating is provisional from 110 up, and leaves its leaderboard then, or after thirty days', () => {
  expect([109.99, 110].map((deviation) => isProvisional({ deviation }))).toEqual([false, true]);
  expect(listedUntil(SETTLED)).toBe(30 * DAY_MS);
  const nearly = { ...SETTLED, deviation: 109 };
  expect([0, 1].map((ms) => isProvisional(rested(nearly, listedUntil(nearly) + ms)))).toEqual([false, true]);
});

// Ratings follow chance too readily for players who never change, so those favourites do a little worse than predicted.
it.each([
  ['changes as the volatility expects', EXPECTED_DRIFT, 0.02],
  ['is fixed', 0, 0.04],
])('where strength %s, the favourite wins about as often as the ratings say', (_, drift, tolerance) => {
  const { bands, covered } = simulatedGames(1_000, 100_000, drift);
  for (const { predicted, scored, games } of bands) {
    expect(games).toBeGreaterThan(5_000);
    expect(Math.abs(scored - predicted), `at ${predicted}`).toBeLessThan(tolerance);
  }
  expect(covered).toBeGreaterThan(0.93);
});

it('quick match counts a newcomer as near to anyone but the best, and takes all in a minute', () => {
  const at = (rating) => ({ ...SETTLED, rating });
  expect(ratingGap(UNRATED, at(1_800))).toBeLessThan(rangeAfter(0));
  expect(ratingGap(SETTLED, at(1_800))).toBeGreaterThan(rangeAfter(0));
  expect(ratingGap(at(1_000), at(2_200))).toBeLessThan(rangeAfter(60_000));
});

it('a naval rank is earned by wins', () => {
  expect([0, 9, 10, 999].map((wins) => rankFor(wins).held.rank)).toEqual([
    'recruit',
    'sailor',
    'boatswain',
    'commodore',
  ]);
  expect([rankFor(9).next.wins, rankFor(999).next]).toEqual([10, undefined]);
});
