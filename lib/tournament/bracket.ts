import { range } from '../arrays';
import { MAX_DRAWS } from './limits';
import { counts, gamesOf, type Tournament, type TournamentGame, winnerOf } from './tournament';

/** Two players' meeting in a knockout. */
export interface Match {
  /** Null for a place that is empty in the first round, or has yet to be won in a later one. */
  readonly players: readonly [string | null, string | null];
  readonly games: readonly TournamentGame[];
  readonly winner: string | null;
}

/** The seeds, from 0, in the order that keeps the best apart for longest. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

export function roundsFor(players: number): number {
  return Math.ceil(Math.log2(Math.max(2, players)));
}

/** Best first. Someone who has been removed comes last, so as never to go on by seed. */
export function bySeed({ seeds, entrants }: Tournament, players: Match['players']): string[] {
  const placeOf = (player: string): number =>
    seeds.indexOf(player) + (entrants.get(player)?.status === 'removed' ? seeds.length : 0);
  return players.filter((player) => player !== null).sort((a, b) => placeOf(a) - placeOf(b));
}

function matchOf(tournament: Tournament, round: number, players: Match['players']): Match {
  const games = gamesOf(tournament, players[0] ?? '').filter((game) => game.round === round);
  const last = games.at(-1);
  const bye = tournament.byes.find((one) => one.round === round && players.includes(one.player));
  return { players, games, winner: bye?.player ?? (last && counts(tournament, last) ? winnerOf(last) : null) };
}

/** Whether a match that nobody has won can have no more games. */
export function isPlayedOut({ games }: Match): boolean {
  return games.length >= MAX_DRAWS || games.at(-1)?.end?.result === 'void';
}

/** Each round's matches, down to the final. Empty before the start. */
export function bracketOf(tournament: Tournament): Match[][] {
  const { seeds, format } = tournament;
  if (format !== 'knockout' || seeds.length === 0) return [];
  const rounds = roundsFor(seeds.length);
  let places = seedOrder(rounds).map((seed) => seeds[seed] ?? null);
  return range(rounds).map((before) => {
    const matches = range(places.length / 2).map((slot) =>
      matchOf(tournament, before + 1, [places[2 * slot] ?? null, places[2 * slot + 1] ?? null]),
    );
    places = matches.map(({ winner }) => winner);
    return matches;
  });
}

/** Whether a player has lost a match. */
export function isKnockedOut(bracket: readonly (readonly Omit<Match, 'games'>[])[], player: string): boolean {
  return bracket.flat().some(({ players, winner }) => players.includes(player) && winner && winner !== player);
}
