import { parseInput } from '../../protocol/parse';
import type { Random } from '../../random';
import { accept, refuse } from '../../refusal';
import type { Seat } from '../../seat';
import { gameOf, type Room, stageOf } from '../room';
import { refusalOfRevision, type RoomDecision } from './decision';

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
