import { range } from '../arrays';
import { randomBelow } from '../random';
import { afterGame, type Glicko, isProvisional, type PlayedGlicko, rested, UNRATED } from '../rating/glicko';
import { DAY_MS } from '../room/limits';
import { seeded } from './seeded';

const STRENGTH_SPREAD = 200;
/** In points a game: what the volatility that every rating starts with expects. */
export const EXPECTED_DRIFT = (UNRATED.volatility * 400) / Math.LN10;
const GAMES_A_DAY = 2;
const BANDS = 5;

/** Glickman's: the score that `own` can expect, allowing for how uncertain both ratings are. */
function expectedScore(own: Omit<Glicko, 'volatility'>, opponent: Omit<Glicko, 'volatility'>): number {
  const q = Math.LN10 / 400;
  const weight = 1 / Math.sqrt(1 + (3 * q ** 2 * (own.deviation ** 2 + opponent.deviation ** 2)) / Math.PI ** 2);
  return 1 / (1 + Math.exp(-weight * q * (own.rating - opponent.rating)));
}

interface Simulation {
  /** The games between settled ratings, by what those gave the favourite: 50 to 60%, and so on. */
  readonly bands: { predicted: number; scored: number; games: number }[];
  /** The share of the settled ratings that end within two deviations of the player's strength. */
  readonly covered: number;
}

/** Pairs players of normally spread strength at random, and rates each game. A game changes a strength by about `drift`. */
export function simulatedGames(players: number, games: number, drift: number): Simulation {
  const random = seeded(1);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const people = range(players).map((): { strength: number; last?: PlayedGlicko } => ({
    strength: UNRATED.rating + STRENGTH_SPREAD * normal(),
  }));
  const bands = range(BANDS).map(() => ({ predicted: 0, scored: 0, games: 0 }));
  for (const game of range(games)) {
    const now = (2 * game * DAY_MS) / (players * GAMES_A_DAY);
    const [one, other] = [people[randomBelow(random, players)], people[randomBelow(random, players)]];
    if (!one || !other || one === other) continue;
    for (const person of [one, other]) person.strength += drift * normal();
    const [own, theirs] = [rested(one.last, now), rested(other.last, now)];
    const wins =
      random() < expectedScore({ rating: one.strength, deviation: 0 }, { rating: other.strength, deviation: 0 });
    one.last = { ...afterGame(own, theirs, wins ? 'win' : 'defeat'), playedAt: now };
    other.last = { ...afterGame(theirs, own, wins ? 'defeat' : 'win'), playedAt: now };

    const expected = expectedScore(own, theirs);
    const favourite = Math.max(expected, 1 - expected);
    const band = bands[Math.floor((2 * favourite - 1) * BANDS)];
    if (!band || isProvisional(own) || isProvisional(theirs)) continue;
    band.games++;
    band.predicted += favourite;
    band.scored += Number(wins === expected >= 0.5);
  }
  const settled = people.flatMap(({ strength, last }) => (last && !isProvisional(last) ? { strength, ...last } : []));
  return {
    bands: bands.map(({ predicted, scored, games }) => ({
      predicted: predicted / games,
      scored: scored / games,
      games,
    })),
    covered:
      settled.filter(({ strength, rating, deviation }) => Math.abs(rating - strength) < 2 * deviation).length /
      settled.length,
  };
}
