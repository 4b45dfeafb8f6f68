import { checkAt } from '@/lib/tournament/schedule';
import { podiumOf, standingsOf } from '@/lib/tournament/standings';
import { gamesOf, levelOf, takesEntries, type Tournament } from '@/lib/tournament/tournament';
import type { TournamentEntry } from '@/lib/tournament/events';
import type { MemberRow, TournamentAppend } from '../store/tournament-table';

/** Those whom these events name, or concern through a game. */
export function playersNamedBy(tournament: Tournament, { events }: TournamentEntry): string[] {
  return events.flatMap((event) => {
    if ('player' in event) return [event.player];
    return 'game' in event ? (tournament.games.findLast(({ game }) => game === event.game)?.players ?? []) : [];
  });
}

function placesIn(tournament: Tournament): Map<string, number> {
  const standings = tournament.ending ? standingsOf(tournament) : [];
  return new Map(podiumOf({ ...tournament, standings }).map(({ player, rank }) => [player, rank]));
}

function changedMembers(before: Tournament, after: Tournament, entry: TournamentEntry): MemberRow[] {
  const [was, is] = [placesIn(before), placesIn(after)];
  const named = entry.events.flatMap((event) => ('player' in event ? event.player : []));
  const haveLeft = playersNamedBy(after, entry).filter((player) => after.entrants.get(player)?.status === 'left');
  const hasFinished = after.stage === 'finished' && before.stage !== 'finished';
  const players = [
    ...named,
    ...haveLeft,
    ...(hasFinished || before.organiser !== after.organiser ? [before.organiser] : []),
    ...(hasFinished ? after.entrants.keys() : []),
    ...[...was.keys(), ...is.keys()].filter((player) => was.get(player) !== is.get(player)),
  ];
  return [...new Set(players)]
    .filter((player) => player && !levelOf(player))
    .map((playerId) => {
      const status = after.entrants.get(playerId)?.status;
      const isFinishingGame = status === 'left' && gamesOf(after, playerId).at(-1)?.end === null;
      const hasPart = playerId === after.organiser || status === 'in' || status === 'absent' || isFinishingGame;
      return { playerId, isActive: hasPart && after.stage !== 'finished', rank: is.get(playerId) ?? null };
    });
}

/** What has to be stored with the log entry that leads from `before` to `after`. */
export function appendOf(
  before: Tournament,
  after: Tournament,
  entry: TournamentEntry,
  code: string | null,
): TournamentAppend {
  return {
    founding: after,
    seq: after.seq,
    entry,
    code: takesEntries(after) ? code : null,
    stage: after.stage,
    isNewStage: before.stage !== after.stage,
    players: [...after.entrants.values()].filter(({ status }) => status !== 'removed').length,
    checkAt: checkAt(after),
    members: changedMembers(before, after, entry),
    newGames: [],
  };
}
