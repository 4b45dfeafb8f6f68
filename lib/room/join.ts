import { LEVELS, STRONGEST_LEVEL } from '../bot';
import { refuse } from '../refusal';
import { isSeat, type Seat, SEATS } from '../seat';
import type { Person } from './events';
import { HANDOFF_MS, MAX_GUESTS, MAX_HANDOFFS } from './limits';
import { done, refusalOfRevision, type Room, type RoomDecision, stageOf } from './room';

export function sit(room: Room, seat: Seat, person: Person): RoomDecision {
  const held = room.membersByTokenHash.get(person.tokenHash);
  if (held) return held === seat ? done() : refuse('session_in_use');
  if (room.seats[seat]) return refuse('seat_taken');
  return stageOf(room) === 'finished' ? refuse('game_over') : done({ type: 'seated', seat, occupant: person });
}

export function watch(room: Room, guest: Person): RoomDecision {
  const held = room.membersByTokenHash.get(guest.tokenHash);
  if (held) return isSeat(held) ? refuse('session_in_use') : done();
  return room.guests.length < MAX_GUESTS
    ? done({ type: 'admitted', guest })
    : refuse('too_many_guests', { most: MAX_GUESTS });
}

export function invite(room: Room, asked: string | undefined): RoomDecision {
  if (room.seats.player) return refuse('seat_taken');
  if (stageOf(room) === 'finished') return refuse('game_over');
  const level = LEVELS.find((known) => known === (asked ?? STRONGEST_LEVEL));
  if (!level) return refuse('unknown_level', { levels: LEVELS.join(', ') });
  return done({ type: 'seated', seat: 'player', occupant: { type: 'computer', level } });
}

export function publish(room: Room, message = room.greeting): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  if (room.public && message === room.greeting) return done();
  return refusalOfRevision(room, 'owner') ?? done({ type: 'published', message });
}

/** Earlier codes stay good, as their links may be on their way. Using one spends them all. */
export function beginHandoff(room: Room, seat: Seat, codeHash: string): RoomDecision {
  if (room.rematchId) return refuse('already_rematched');
  if (room.limitCounts.handoffs >= MAX_HANDOFFS) return refuse('too_many_handoffs', { most: MAX_HANDOFFS });
  return done({ type: 'handoffBegun', seat, codeHash });
}

/** Gives a seat one more token. Its earlier ones go on working. */
export function takeHandoff(room: Room, codeHash: string, tokenHash: string, now: number): RoomDecision {
  const held = room.membersByTokenHash.get(tokenHash);
  if (held) return isSeat(held) ? done() : refuse('session_in_use');
  // The rematch has taken over the tokens already, and would not know a new one.
  if (room.rematchId) return refuse('bad_code');
  const seat = SEATS.find((one) =>
    room.handoffs[one].some((made) => made.codeHash === codeHash && now < made.at + HANDOFF_MS),
  );
  return seat ? done({ type: 'keyed', seat, tokenHash }) : refuse('bad_code');
}
