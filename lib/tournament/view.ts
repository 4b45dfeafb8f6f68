import type { PlayerTournament } from '../protocol/socket';
import type { TournamentGameView, TournamentListing, TournamentView } from '../protocol/tournaments';
import { occupantView } from '../room/room';
import { bracketOf, isKnockedOut, roundsFor } from './bracket';
import { nextRoundAt } from './schedule';
import { standingsOf } from './standings';
import {
  counts,
  type Founding,
  gamesOf,
  levelOf,
  takesEntries,
  type Tournament,
  type TournamentGame,
  winnerOf,
} from './tournament';

const SHEET_LENGTH = 10;

/** By id, for the players who still exist. */
export type Names = ReadonlyMap<string, { readonly name: string; readonly bot: boolean }>;

export function listingOf(founding: Founding, stage: Tournament['stage'], players: number): TournamentListing {
  const { id, name, format, minutes, rounds, startsAt, bots, game } = founding;
  const { kind, rules, ruleset, timer, clock = null, ranked = false } = game;
  return {
    ...{ tournament: id, name, format, stage, minutes, rounds, startsAt, public: founding.public, bots, players },
    ...{ kind, rules, ruleset, timer, clock, days: null, ranked },
  };
}

export function gameView(tournament: Tournament, played: TournamentGame): TournamentGameView {
  const { game, round, players, end } = played;
  const result = { winner: winnerOf(played), drawn: end?.result === 'draw', counts: counts(tournament, played) };
  return { game, round, players, finished: end !== null, ...result };
}

function currentGame(tournament: Tournament, player: string): string | null {
  const last = gamesOf(tournament, player).at(-1);
  return last && !last.end ? last.game : null;
}

/** What anyone who has its address may know, less its games, of which there may be thousands. */
export function tournamentView(
  tournament: Tournament,
  code: string | null,
  names: Names,
): Omit<TournamentView, 'games' | 'now'> {
  const { stage, format, organiser, round, ending, next, seq, seeds, endsAt } = tournament;
  const standings = standingsOf(tournament).map(({ rank, player, points, status, tiebreak, sheet, streak = false }) => {
    const level = levelOf(player);
    const { name = '', bot = false } = (level ? occupantView({ type: 'computer', level }) : names.get(player)) ?? {};
    const figures = { points, tiebreak, streak, sheet: sheet.slice(-SHEET_LENGTH) };
    return { rank, player, name, ...figures, bot, computer: level, status, game: currentGame(tournament, player) };
  });
  return {
    ...listingOf(tournament, stage, standings.length),
    ...(format === 'knockout' && seeds.length > 0 && { rounds: roundsFor(seeds.length) }),
    ...{ organiser, round, ending, next, seq, standings },
    code: takesEntries(tournament) && !tournament.isLocked ? code : null,
    locked: takesEntries(tournament) && tournament.isLocked,
    removed: [...tournament.entrants].flatMap(([player, { status }]) => (status === 'removed' ? player : [])),
    held: tournament.isHeld,
    chat: tournament.hasChat,
    endsAt: format === 'arena' && endsAt < Infinity ? endsAt : null,
    nextRoundAt: nextRoundAt(tournament),
    bracket: bracketOf(tournament).map((matches) =>
      matches.map(({ players, winner, games }) => ({ players, winner, games: games.map(({ game }) => game) })),
    ),
  };
}

/** What a player's pages need to know of it. Null unless they are in it, and it has yet to finish. */
export function playersView(tournament: Tournament, player: string): PlayerTournament | null {
  const { id, name, stage, hasChat, entrants } = tournament;
  const status = entrants.get(player)?.status;
  if (stage === 'finished' || !status) return null;
  const isAbsent = status === 'absent' && !isKnockedOut(bracketOf(tournament), player);
  return { tournament: id, name, game: currentGame(tournament, player), isAbsent, hasChat };
}
