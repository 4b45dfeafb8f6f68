import { type BySeat, opponentOf, type Seat } from '../seat';
import { ABSENCE_MS } from './limits';
import { closed, done, hasActed, peopleAwaited, peopleIn, type Room, type RoomDecision } from './room';

// In a tournament nobody is waited for longer than a minute.

/** When each seat last showed that it is at the board. */
export type Sightings = BySeat<number>;

/** Two who go at about the same time have both gone. */
const TOGETHER_MS = 10_000;

function hasTurnedUp(room: Room, seat: Seat, seenAt: Sightings): boolean {
  return hasActed(room, seat) || !peopleIn(room).includes(seat) || seenAt[seat] > room.turnStartedAt;
}

/** The other side wins, unless it is missing too. */
export function forfeit(room: Room, missing: readonly Seat[], seenAt: Sightings): RoomDecision {
  const other = opponentOf(missing[0] ?? 'owner');
  const isThere = !missing.includes(other) && hasTurnedUp(room, other, seenAt);
  return done(isThere ? closed('forfeited', other) : closed('abandoned'));
}

/** Those who by then have been away for a minute while owing a move. A move that was made for them ends no absence. */
export function absentAt(room: Room, seenAt: Sightings, time: number): Seat[] {
  const owedSince = (seat: Seat): number => room.turnStartedAt - room.timeoutsInARow[seat] * room.timer * 1_000;
  return peopleAwaited(room).filter((seat) => time >= Math.max(seenAt[seat], owedSince(seat)) + ABSENCE_MS);
}

export function forfeitIfAbsent(room: Room, seenAt: Sightings, now: number): RoomDecision {
  if (!room.tournament || absentAt(room, seenAt, now).length === 0) return done();
  return forfeit(room, absentAt(room, seenAt, now + TOGETHER_MS), seenAt);
}
