import type { Decision } from '../game';
import { parseInput } from '../protocol/parse';
import { accept, refuse, type Result } from '../refusal';
import type { Seat } from '../seat';
import type { Person, RoomEvent } from './events';
import { gameOf, seatOf, stageOf, type Room } from './room';

export type Command =
  | { readonly type: 'sit'; readonly person: Person }
  | { readonly type: 'invite'; readonly level?: string | undefined }
  | { readonly type: 'publish'; readonly message?: string | undefined }
  | { readonly type: 'play'; readonly move: unknown };

export type RoomDecision = Result<Decision<RoomEvent>>;

function done(...events: RoomEvent[]): RoomDecision {
  return accept({ events, answer: 'ok' });
}

function sit(room: Room, seat: Seat, person: Person): RoomDecision {
  const held = seatOf(room, person.tokenHash);
  if (held) return held === seat ? done() : refuse('session_in_use');
  return room.seats[seat] ? refuse('seat_taken') : done({ type: 'seated', seat, occupant: person });
}

function invite(room: Room, asked: string | undefined): RoomDecision {
  if (room.seats.player) return refuse('seat_taken');
  const { levels } = gameOf(room);
  const level = asked ?? levels.at(-1) ?? levels[0];
  if (!levels.includes(level)) return refuse('unknown_level', { levels: levels.join(', ') });
  return done({ type: 'seated', seat: 'player', occupant: { type: 'computer', level } });
}

function publish(room: Room, message = room.greeting): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  return room.public && message === room.greeting ? done() : done({ type: 'published', message });
}

function play(room: Room, seat: Seat, unchecked: unknown): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  const game = gameOf(room);
  const move = parseInput(game.moveSchema, unchecked);
  const decision = move.ok ? game.decide(room.state, seat, move.value) : move;
  if (!decision.ok) return decision;
  const { events, answer } = decision.value;
  return accept({ events: events.map((event) => ({ type: 'played', event })), answer });
}

export function decide(room: Room, seat: Seat, command: Command): RoomDecision {
  switch (command.type) {
    case 'sit':
      return sit(room, seat, command.person);
    case 'invite':
      return seat === 'owner' ? invite(room, command.level) : refuse('owner_only');
    case 'publish':
      return seat === 'owner' ? publish(room, command.message) : refuse('owner_only');
    case 'play':
      return play(room, seat, command.move);
  }
}
