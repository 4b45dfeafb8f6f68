import { parseInput } from '../protocol/input';
import type { Random } from '../random';
import { accept, refuse } from '../refusal';
import { opponentOf, type Seat } from '../seat';
import { declineChallenge } from './join';
import { closed, done, gameOf, refusalOfRevision, type Room, type RoomDecision, seatsOf, stageOf } from './room';

export function play(room: Room, seat: Seat, unchecked: unknown, random: Random): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  const tooMany = stageOf(room) !== 'playing' && refusalOfRevision(room, seat);
  if (tooMany) return tooMany;
  const game = gameOf(room);
  const move = parseInput(game.moveSchema, unchecked);
  const decision = move.ok ? game.decide(room.state, seat, move.value, random) : move;
  if (!decision.ok) return decision;
  const { events, answer } = decision.value;
  return accept({ events: events.map((event) => ({ type: 'played', event })), answer });
}

export function resign(room: Room, seat: Seat): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  const canResign = stageOf(room) === 'playing' || room.tournament;
  return canResign ? done(closed('resigned', opponentOf(seat))) : refuse('nothing_to_resign');
}

export function cancel(room: Room): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  // It would show the set-up, and then be forgotten.
  if (room.hunt) return refuse('not_in_a_hunt');
  if (room.tournament) return refuse('not_in_a_tournament');
  return room.begun ? refuse('already_begun') : done(closed('cancelled'));
}

/** Ends a player's part in a game, whatever its stage. */
export function leave(room: Room, playerId: string): RoomDecision {
  const [seat] = seatsOf(room, playerId);
  if (stageOf(room) === 'finished') return done();
  if (!seat) return room.opponent === playerId ? declineChallenge(room, playerId) : done();
  return room.begun || room.hunt || room.tournament ? resign(room, seat) : cancel(room);
}
