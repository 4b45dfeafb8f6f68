import type { Occupant, RoomEvent, RoomSettings } from '../room/events';
import { peopleIn, type Room } from '../room/room';
import { type BySeat, SEATS } from '../seat';
import type { GameEnd } from './events';
import { levelOf, type Tournament, type TournamentGame } from './tournament';

// What passes between a tournament and the rooms of its games.

/** How a game opens. Its players hold no token yet, and each asks for one. */
export function openingOf(
  tournament: Tournament,
  { round, players }: TournamentGame,
  seats: BySeat<Occupant>,
): { settings: RoomSettings; events: RoomEvent[] } {
  const { ranked, ...game } = tournament.game;
  const isRanked = ranked && !players.some(levelOf);
  return {
    settings: {
      ...game,
      ...(isRanked && { ranked }),
      tournament: { id: tournament.id, round, isPublic: tournament.public },
    },
    events: SEATS.map((seat) => ({ type: 'seated', seat, occupant: seats[seat] })),
  };
}

/** Null while it is in play. */
export function endOf(room: Room): GameEnd | null {
  if (!room.progress.outcome) return null;
  const { winner, ending } = room.progress.outcome;
  const wasMissed = ending === 'forfeited' || ending === 'abandoned';
  return {
    type: 'ended',
    game: room.id,
    at: room.turnStartedAt,
    result: winner ?? (ending === 'draw' ? 'draw' : 'void'),
    absent: wasMissed ? peopleIn(room).filter((seat) => seat !== winner) : [],
  };
}
