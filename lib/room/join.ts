import { STRONGEST_LEVEL } from '../levels';
import { type Refusal, refuse } from '../refusal';
import { isSeat, type Seat, SEATS } from '../seat';
import type { Person } from './events';
import { guestRuleOf } from './guests';
import { HANDOFF_MS, MAX_GUESTS, MAX_HANDOFFS, MAX_TOKENS } from './limits';
import {
  closed,
  done,
  gameOf,
  isErased,
  personIn,
  playerIdOf,
  refusalOfRevision,
  type Room,
  type RoomDecision,
  stageOf,
} from './room';

function refusalOfSeat(room: Room, seat: Seat, { playerId, bot = false }: Person): Refusal | null {
  if (room.ranked && !playerId) return refuse('no_player');
  if (seat === 'owner') return null;
  if (room.opponent && room.opponent !== playerId) return refuse('seat_reserved');
  const host = personIn(room, 'owner');
  // Whoever pressed Quick match asked for a person.
  if (!room.ranked) return room.seek && bot && !host?.bot ? refuse('bots_apart') : null;
  if (host?.playerId === playerId) return refuse('own_game');
  return (host?.bot ?? false) === bot ? null : refuse('bots_apart');
}

export function sit(room: Room, seat: Seat, person: Person): RoomDecision {
  const held = room.membersByTokenHash.get(person.tokenHash);
  if (held) return held === seat ? done() : refuse('session_in_use');
  if (room.seats[seat]) return refuse('seat_taken');
  if (stageOf(room) === 'finished') return refuse('game_over');
  return refusalOfSeat(room, seat, person) ?? done({ type: 'seated', seat, occupant: person });
}

export function watch(room: Room, guest: Person): RoomDecision {
  if (room.hunt) return refuse('not_in_a_hunt');
  const [held, rule] = [room.membersByTokenHash.get(guest.tokenHash), guestRuleOf(room)];
  if (rule === 'out') return refuse('guests_out');
  if (held) return isSeat(held) ? refuse('session_in_use') : done();
  return room.guests.length < MAX_GUESTS
    ? done({ type: 'admitted', guest: rule === 'quiet' ? { ...guest, message: '' } : guest })
    : refuse('too_many_guests', { most: MAX_GUESTS });
}

export function invite(room: Room, asked: string | undefined): RoomDecision {
  if (room.seats.player) return refuse('seat_taken');
  if (stageOf(room) === 'finished') return refuse('game_over');
  if (room.ranked) return refuse('not_rankable');
  if (room.opponent) return refuse('seat_reserved');
  const { levels } = gameOf(room);
  // In a hunt nobody plays the other seat, and this only names it.
  const level = room.hunt
    ? room.hunt.makerId
      ? 'shared'
      : 'daily'
    : levels.find((known) => known === (asked ?? STRONGEST_LEVEL));
  if (!level) return refuse('unknown_level', { levels: levels.join(', ') });
  return done({ type: 'seated', seat: 'player', occupant: { type: 'computer', level } });
}

export function publish(room: Room, message = room.greeting): RoomDecision {
  if (room.hunt) return refuse('not_in_a_hunt');
  if (room.tournament) return refuse('not_in_a_tournament');
  if (stageOf(room) === 'finished') return refuse('game_over');
  if (room.public && message === room.greeting) return done();
  if (!room.public && room.guestRules.player === 'out') return refuse('guests_out');
  return refusalOfRevision(room, 'owner') ?? done({ type: 'published', message });
}

/** Earlier codes stay good, as their links may be on their way. Using one spends them all. */
export function beginHandoff(room: Room, seat: Seat, codeHash: string, deviceId?: string): RoomDecision {
  // The other device would have the seat but not the player, and so could neither see the review nor be kept from a second try.
  if (room.hunt) return refuse('not_in_a_hunt');
  if (room.rematchId) return refuse('already_rematched');
  if (room.limitCounts.handoffs >= MAX_HANDOFFS) return refuse('too_many_handoffs', { most: MAX_HANDOFFS });
  return done({ type: 'handoffBegun', seat, codeHash, ...(deviceId && { deviceId }) });
}

/** Gives a seat one more token. Its earlier ones go on working. */
export function takeHandoff(room: Room, codeHash: string, tokenHash: string, now: number): RoomDecision {
  const held = room.membersByTokenHash.get(tokenHash);
  if (held) return isSeat(held) ? done() : refuse('session_in_use');
  // The rematch has taken over the tokens already, and would not know a new one.
  if (room.rematchId) return refuse('bad_code');
  for (const seat of SEATS) {
    const made = room.handoffs[seat].find((one) => one.codeHash === codeHash && now < one.at + HANDOFF_MS);
    if (made && !isErased(room.seats[seat])) return addToken(room, seat, { tokenHash, deviceId: made.deviceId }, true);
  }
  return refuse('bad_code');
}

export type SeatToken = Pick<Person, 'tokenHash' | 'deviceId'>;

/** Someone is known by their player or, failing that, by their browser. */
export type Holder = Pick<Person, 'playerId' | 'browserHash'>;

export function isHeldBy(room: Room, seat: Seat, { playerId, browserHash }: Holder): boolean {
  const person = personIn(room, seat);
  return person?.playerId ? person.playerId === playerId : Boolean(browserHash) && person?.browserHash === browserHash;
}

export function addToken(room: Room, seat: Seat, { tokenHash, deviceId }: SeatToken, byCode = false): RoomDecision {
  const held = room.membersByTokenHash.get(tokenHash);
  if (held) return held === seat ? done() : refuse('session_in_use');
  if (room.limitCounts.tokens >= MAX_TOKENS) return refuse('too_many', { most: MAX_TOKENS });
  return done({ type: 'keyed', seat, tokenHash, ...(deviceId && { deviceId }), ...(!byCode && { keepsCodes: true }) });
}

/** Makes a place that belongs to no player the player's who holds one of its tokens, and that token their device's. */
export function attribute(room: Room, playerId: string, token: SeatToken): RoomDecision {
  const member = room.membersByTokenHash.get(token.tokenHash);
  if (!member) return refuse('no_such_session');
  const holder = playerIdOf(room, member);
  const isNews = !holder || (holder === playerId && !room.devicesByTokenHash.has(token.tokenHash));
  return isNews ? done({ type: 'attributed', seat: member, playerId, ...token }) : done();
}

export function declineChallenge(room: Room, playerId: string): RoomDecision {
  if (room.opponent !== playerId) return refuse('seat_reserved');
  if (stageOf(room) === 'finished') return done();
  return stageOf(room) === 'waiting' ? done({ type: 'challengeDeclined' }, closed('cancelled')) : refuse('seat_taken');
}

/** Calls an open game off, unless someone has just sat down in it. */
export function closeOpenGame(room: Room): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  return stageOf(room) === 'waiting' ? done(closed('cancelled')) : refuse('seat_taken');
}
