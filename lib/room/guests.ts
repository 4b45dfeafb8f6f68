import { type Refusal, refuse } from '../refusal';
import { type Seat, SEATS } from '../seat';
import { GUEST_RULES, type GuestRule } from './events';
import { MAX_REVISIONS } from './limits';
import { done, type Room, type RoomDecision } from './room';

// What a game's players allow its guests.

function canBeClosed(room: Room): boolean {
  return !room.public && !room.tournament;
}

/** The stricter of the two seats' wishes. A game that anyone may find can always be watched. */
export function guestRuleOf(room: Room): GuestRule {
  const rule = GUEST_RULES.findLast((one) => SEATS.some((seat) => room.guestRules[seat] === one)) ?? 'open';
  return rule === 'out' && !canBeClosed(room) ? 'quiet' : rule;
}

export function refusalOfGuest(room: Room): Refusal | null {
  return guestRuleOf(room) === 'out' ? refuse('guests_out') : null;
}

export function setGuestRule(room: Room, seat: Seat, rule: GuestRule): RoomDecision {
  if (room.guestRules[seat] === rule) return done();
  if (rule === 'out' && !canBeClosed(room)) return refuse('not_private');
  if (room.limitCounts.guestRules >= MAX_REVISIONS) return refuse('too_many', { most: MAX_REVISIONS });
  return done({ type: 'guestRuleSet', seat, rule });
}
