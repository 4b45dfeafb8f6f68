import { bracketOf, bySeed, isPlayedOut, type Match, roundsFor } from './bracket';
import type { TournamentEnding, TournamentEvent } from './events';
import {
  BOTS_BREAK_MS,
  BREAK_MS,
  COME_BACK_MS,
  LAST_CALL_MS,
  LATE_START_MS,
  MAX_GAMES,
  MAX_WAIT_MS,
  REPEAT_AFTER_MS,
} from './limits';
import type { Candidate, Pairing, PairingTask } from './pairing';
import { type Standing, standingsOf } from './standings';
import {
  type Entrant,
  fold,
  gamesInPlay,
  gamesOf,
  isIn,
  levelOf,
  opponentIn,
  playersIn,
  type Tournament,
} from './tournament';

// What a tournament does by itself: it starts, pairs, and ends.

/** More games than this in one commit would hold up those that are being played. */
const ARENA_PLAYERS_AT_ONCE = 40;

function breakIn({ bots }: Tournament): number {
  return bots ? BOTS_BREAK_MS : BREAK_MS;
}

function leanOf(tournament: Tournament, player: string): number {
  const sides = gamesOf(tournament, player).map(({ players }) => (players[0] === player ? 1 : -1));
  return sides.reduce((lean, side) => lean + side, (sides.at(-1) ?? 0) / 2);
}

/** Whoever has been the owner less often is now. */
function seated(tournament: Tournament, a: string, b: string): [string, string] {
  return leanOf(tournament, a) <= leanOf(tournament, b) ? [a, b] : [b, a];
}

function finished(ending: TournamentEnding): TournamentEvent[] {
  return [{ type: 'finished', ending }];
}

/** An arena can start empty, and fill up. */
export function canStart(tournament: Tournament): boolean {
  return tournament.format === 'arena' || playersIn(tournament).length >= 2;
}

function isRoundOver(tournament: Tournament): boolean {
  if (tournament.format === 'swiss') return gamesInPlay(tournament).length === 0;
  return (bracketOf(tournament)[tournament.round - 1] ?? []).every(({ winner }) => winner);
}

/** Null unless a Swiss or a knockout is between two rounds, and is not held. */
export function nextRoundAt(tournament: Tournament): number | null {
  const { stage, format, round, isHeld, decidedAt } = tournament;
  if (stage !== 'running' || format === 'arena' || isHeld || !isRoundOver(tournament)) return null;
  return decidedAt + (round > 0 ? breakIn(tournament) : 0);
}

function isRoundDue(tournament: Tournament, now: number): boolean {
  return now >= (nextRoundAt(tournament) ?? Infinity);
}

function candidateOf(tournament: Tournament, { player, rank, points }: Standing): Candidate {
  return { player, rank, points, lean: leanOf(tournament, player), barred: [], maySitOut: true, waitedMs: 0 };
}

function swissCandidates(tournament: Tournament): Candidate[] {
  return standingsOf(tournament)
    .filter(({ status }) => status === 'in')
    .map((standing) => ({
      ...candidateOf(tournament, standing),
      barred: gamesOf(tournament, standing.player).map((game) => opponentIn(game, standing.player)),
      maySitOut: !tournament.byes.some(({ player }) => player === standing.player),
    }));
}

/** Infinity for someone who is in a game. */
function freeSince(tournament: Tournament, { player, since, isScript }: Entrant): number {
  const last = gamesOf(tournament, player).at(-1);
  const restedAt = last ? (last.end?.at ?? Infinity) + (isScript ? 0 : BREAK_MS) : 0;
  return Math.max(tournament.startedAt, since, restedAt);
}

function arenaCandidates(tournament: Tournament, now: number, isPresent: (player: string) => boolean): Candidate[] {
  const isLate = now > tournament.endsAt - LAST_CALL_MS;
  const present = playersIn(tournament).filter(({ player, isScript }) => isScript || (!isLate && isPresent(player)));
  const waits = present
    .map((entrant) => [entrant.player, now - freeSince(tournament, entrant)] as const)
    .filter(([, waited]) => waited >= 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, ARENA_PLAYERS_AT_ONCE);
  const levels = waits.map(([player]) => player).filter(levelOf);
  if (waits.length < 2 || levels.length === waits.length) return [];
  const mayRepeat =
    waits.length === 2 && (present.length === 2 || waits.every(([, waited]) => waited >= REPEAT_AFTER_MS));
  const waited = new Map(waits);
  return standingsOf(tournament)
    .filter(({ player }) => waited.has(player))
    .map((standing) => {
      const { player } = standing;
      const last = gamesOf(tournament, player).slice(-1);
      // Left to each other, the computer's levels would keep its threads busy for hours.
      const barred = levelOf(player) ? levels : mayRepeat ? [] : last.map((game) => opponentIn(game, player));
      return {
        ...candidateOf(tournament, standing),
        barred,
        waitedMs: levelOf(player) ? 0 : (waited.get(player) ?? 0),
      };
    });
}

/** The matching that `proceed` needs now, if any. */
export function pairingDue(
  tournament: Tournament,
  now: number,
  isPresent: (player: string) => boolean,
): PairingTask | null {
  const { stage, format, round, rounds, isHeld, endsAt } = tournament;
  if (stage !== 'running' || format === 'knockout' || isHeld || now >= endsAt) return null;
  if (format === 'swiss' && (round === rounds || !isRoundDue(tournament, now))) return null;
  const candidates = format === 'swiss' ? swissCandidates(tournament) : arenaCandidates(tournament, now, isPresent);
  return candidates.length >= 2 ? { format, candidates } : null;
}

interface Moment {
  readonly now: number;
  /** What came of `pairingDue`. */
  readonly pairing: Pairing | null;
  readonly newGameId: () => string;
}

function gamesFor(tournament: Tournament, { pairing, newGameId }: Moment): TournamentEvent[] {
  return (pairing?.pairs ?? []).map(([a, b]) => ({
    type: 'paired',
    game: newGameId(),
    players: seated(tournament, a, b),
  }));
}

function proceedInArena(tournament: Tournament, moment: Moment): TournamentEvent[] {
  if (moment.now >= tournament.endsAt) return finished('played');
  if (tournament.games.length < MAX_GAMES) return gamesFor(tournament, moment);
  return gamesInPlay(tournament).length === 0 ? finished('too_many_games') : [];
}

function proceedInSwiss(tournament: Tournament, moment: Moment): TournamentEvent[] {
  if (tournament.round === tournament.rounds) return isRoundOver(tournament) ? finished('played') : [];
  if (!isRoundDue(tournament, moment.now)) return [];
  if (!moment.pairing) {
    // A whole class may have lost its network for a while.
    const mayComeBack = [...tournament.entrants.values()].some(
      ({ status, isScript }) => status === 'absent' && !isScript,
    );
    if (mayComeBack && moment.now < tournament.decidedAt + COME_BACK_MS) return [];
    return finished(playersIn(tournament).length < 2 ? 'too_few' : 'no_pairing');
  }
  const byes = moment.pairing.unpaired.map((player): TournamentEvent => ({ type: 'bye', player }));
  return [{ type: 'roundBegun' }, ...byes, ...gamesFor(tournament, moment)];
}

/** Its next game, or who goes on without one. */
function proceedInMatch(tournament: Tournament, match: Match, { now, newGameId }: Moment): TournamentEvent[] {
  const last = match.games.at(-1);
  if (match.winner || last?.end === null) return [];
  const [higher = '', lower] = bySeed(tournament, match.players);
  if (!lower || isPlayedOut(match) || !isIn(tournament, lower)) return [{ type: 'bye', player: higher }];
  if (!isIn(tournament, higher)) return [{ type: 'bye', player: lower }];
  if (last?.end && now < last.end.at + breakIn(tournament)) return [];
  const players: [string, string] = last ? [last.players[1], last.players[0]] : seated(tournament, higher, lower);
  return [{ type: 'paired', game: newGameId(), players }];
}

function proceedInKnockout(tournament: Tournament, moment: Moment): TournamentEvent[] {
  const bracket = bracketOf(tournament);
  if (bracket.at(-1)?.[0]?.winner) return finished('played');
  const begun: TournamentEvent[] = isRoundDue(tournament, moment.now) ? [{ type: 'roundBegun' }] : [];
  const current = fold(tournament, [{ at: moment.now, events: begun }]);
  return [...begun, ...(bracket[current.round - 1] ?? []).flatMap((match) => proceedInMatch(current, match, moment))];
}

const BY_FORMAT = { arena: proceedInArena, swiss: proceedInSwiss, knockout: proceedInKnockout };

/** Whatever has fallen due. */
export function proceed(tournament: Tournament, moment: Moment): TournamentEvent[] {
  const { stage, format, startsAt, isHeld, decidedAt } = tournament;
  if (stage === 'finished') return [];
  if (stage === 'running')
    return isHeld && moment.now >= decidedAt + MAX_WAIT_MS
      ? finished('expired')
      : BY_FORMAT[format](tournament, moment);
  if (moment.now < (checkAt(tournament) ?? 0)) return [];
  if (startsAt === null) return finished('expired');
  if (canStart(tournament)) return [{ type: 'started' }];
  return moment.now >= startsAt + LATE_START_MS ? finished('too_few') : [];
}

/** From when it has to be looked after. Null once it has finished, and so have all its games. */
export function checkAt(tournament: Tournament): number | null {
  const { stage, format, round, rounds, startsAt, createdAt, isHeld, endsAt, decidedAt } = tournament;
  if (stage === 'open') return startsAt ?? createdAt + MAX_WAIT_MS;
  if (gamesInPlay(tournament).length > 0) return createdAt;
  if (stage === 'finished') return null;
  const isLastRound = format !== 'arena' && round === (rounds ?? roundsFor(tournament.seeds.length));
  return isHeld && !isLastRound && isRoundOver(tournament) ? Math.min(endsAt, decidedAt + MAX_WAIT_MS) : createdAt;
}
