import { refuse } from '../../refusal';
import { opponentOf, type Seat } from '../../seat';
import type { Offer } from '../events';
import { MAX_OFFERS } from '../limits';
import { stageOf, type Room } from '../room';
import { done, type RoomDecision } from './decision';

// `next` is the id that the rematch will have, if this command is the one that agrees on it.

export function offer(room: Room, by: Seat, what: Offer['what'], next: string): RoomDecision {
  const opponent = room.seats[opponentOf(by)];
  if (stageOf(room) !== 'finished') return refuse('not_over');
  if (!opponent) return refuse('no_opponent');
  if (room.next) return refuse('already_rematched');
  if (room.offer?.by === by) return done();
  // Offers that cross are an agreement, and the computer always agrees.
  if (room.offer || opponent.type === 'computer') return done({ type: 'rematched', next });
  if (room.used[`${by}Offers`] >= MAX_OFFERS) return refuse('too_many_offers', { most: MAX_OFFERS });
  return done({ type: 'offered', offer: { by, what } });
}

export function answer(room: Room, seat: Seat, accept: boolean, next: string): RoomDecision {
  if (room.offer?.by !== opponentOf(seat)) return refuse('no_offer');
  return done(accept ? { type: 'rematched', next } : { type: 'declined', seat });
}
