import type { GameResult } from '../seat';
import { bracketOf } from './bracket';
import {
  counts,
  type Entrant,
  gamesOf,
  opponentIn,
  type Tournament,
  type TournamentGame,
  winnerOf,
} from './tournament';
import { PODIUM } from './limits';

interface Score {
  readonly points: number;
  /** An arena's performance, or a Swiss's Sonneborn-Berger. Null in a knockout, and before an arena's first game. */
  readonly tiebreak: number | null;
  /** The points for each game or bye, oldest first. */
  readonly sheet: readonly number[];
  /** In an arena, whether the next game counts double. */
  readonly streak?: boolean;
}

export interface Standing extends Score, Entrant {
  readonly rank: number;
}

const ARENA_POINTS = { win: 2, draw: 1, defeat: 0 };
const WINS_FOR_A_STREAK = 2;
/** A win is taken to show this much more than the opponent's rating, and a defeat as much less. */
const PERFORMANCE_STEP = 500;
const SWISS_POINTS = { win: 1, draw: 0.5, defeat: 0 };

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function resultsOf(tournament: Tournament, player: string): { game: TournamentGame; result: GameResult }[] {
  return gamesOf(tournament, player)
    .filter((game) => counts(tournament, game))
    .map((game) => ({
      game,
      result: game.end?.result === 'draw' ? 'draw' : winnerOf(game) === player ? 'win' : 'defeat',
    }));
}

function arenaScore(tournament: Tournament, player: string): Score {
  const results = resultsOf(tournament, player);
  let winsInARow = 0;
  const sheet = results.map(({ result }) => {
    const points = ARENA_POINTS[result] * (winsInARow >= WINS_FOR_A_STREAK ? 2 : 1);
    winsInARow = result === 'win' ? winsInARow + 1 : 0;
    return points;
  });
  const performances = results.map(
    ({ game, result }) =>
      (tournament.entrants.get(opponentIn(game, player))?.rating ?? 0) + PERFORMANCE_STEP * (ARENA_POINTS[result] - 1),
  );
  const tiebreak = results.length > 0 ? Math.round(sum(performances) / results.length) : null;
  return { points: sum(sheet), tiebreak, sheet, streak: winsInARow >= WINS_FOR_A_STREAK };
}

function swissSheet(tournament: Tournament, player: string): number[] {
  const byes = tournament.byes.filter((bye) => bye.player === player).map(({ round }) => ({ round, points: 1 }));
  return resultsOf(tournament, player)
    .map(({ game, result }) => ({ round: game.round, points: SWISS_POINTS[result] }))
    .concat(byes)
    .sort((a, b) => a.round - b.round)
    .map(({ points }) => points);
}

function swissScorer(tournament: Tournament): (player: string) => Score {
  const sheets = new Map([...tournament.entrants.keys()].map((player) => [player, swissSheet(tournament, player)]));
  const pointsOf = (player: string): number => sum(sheets.get(player) ?? []);
  return (player) => ({
    points: pointsOf(player),
    tiebreak: sum(
      resultsOf(tournament, player).map(
        ({ game, result }) => SWISS_POINTS[result] * pointsOf(opponentIn(game, player)),
      ),
    ),
    sheet: sheets.get(player) ?? [],
  });
}

/** A point for each round that a player is through. Of those who went out together, whoever lost to the better player comes first. */
function knockoutOrder(tournament: Tournament, entrants: readonly Entrant[]): (Entrant & Score)[] {
  const decided = bracketOf(tournament).flatMap((matches) => matches.filter(({ winner }) => winner));
  const pointsOf = (player: string): number => decided.filter(({ winner }) => winner === player).length;
  const beatenBy = new Map(
    decided.flatMap(({ players, winner }) => players.filter((one) => one !== winner).map((loser) => [loser, winner])),
  );
  const points = new Map([...tournament.entrants.keys()].map((player) => [player, pointsOf(player)]));
  function compare(a: string, b: string): number {
    const [overA, overB] = [beatenBy.get(a), beatenBy.get(b)];
    return (
      (points.get(b) ?? 0) - (points.get(a) ?? 0) ||
      (overA && overB ? compare(overA, overB) : Number(Boolean(overA)) - Number(Boolean(overB))) ||
      tournament.seeds.indexOf(a) - tournament.seeds.indexOf(b)
    );
  }
  return entrants
    .toSorted((a, b) => compare(a.player, b.player))
    .map((entrant) => ({ ...entrant, points: points.get(entrant.player) ?? 0, tiebreak: null, sheet: [] }));
}

function scoredOrder(tournament: Tournament, entrants: readonly Entrant[]): (Entrant & Score)[] {
  const scoreOf =
    tournament.format === 'swiss' ? swissScorer(tournament) : (player: string) => arenaScore(tournament, player);
  const scored = entrants.map((entrant) => ({ ...entrant, ...scoreOf(entrant.player) }));
  if (tournament.stage === 'open') return scored;
  return scored.sort((a, b) => b.points - a.points || (b.tiebreak ?? 0) - (a.tiebreak ?? 0) || b.rating - a.rating);
}

/** Best first, without those who were removed. What is still equal goes by rating, and then by who came first. */
export function standingsOf(tournament: Tournament): Standing[] {
  const entrants = [...tournament.entrants.values()].filter(({ status }) => status !== 'removed');
  const order = tournament.format === 'knockout' ? knockoutOrder : scoredOrder;
  return order(tournament, entrants).map((standing, index) => ({ ...standing, rank: index + 1 }));
}

/** A place on it takes a point, except in a knockout that was played to its end. */
export function podiumOf<Place extends { readonly points: number }>({
  format,
  ending,
  standings,
}: Pick<Tournament, 'format' | 'ending'> & { readonly standings: readonly Place[] }): Place[] {
  const isEarned = ({ points }: Place): boolean => points > 0 || (format === 'knockout' && ending === 'played');
  return ending ? standings.slice(0, PODIUM).filter(isEarned) : [];
}
