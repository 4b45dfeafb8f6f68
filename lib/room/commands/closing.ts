import { refuse } from '../../refusal';
import { opponentOf, type BySeat, type Seat } from '../../seat';
import { claimableAt, claimOutcome } from '../claim';
import type { RoomEnding } from '../ending';
import type { RoomEvent } from '../events';
import { stageOf, type Room } from '../room';
import { overviewOf } from '../view';
import { done, type RoomDecision } from './decision';

export function closed(ending: RoomEnding, winner: Seat | null = null): RoomEvent {
  return { type: 'closed', winner, ending };
}

export function resign(room: Room, seat: Seat): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  return stageOf(room) === 'playing' ? done(closed('resigned', opponentOf(seat))) : refuse('nothing_to_resign');
}

export function cancel(room: Room): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  return room.begun ? refuse('already_begun') : done(closed('cancelled'));
}

export function claim(room: Room, seat: Seat, awaySince: BySeat<number | null>, now: number): RoomDecision {
  if (stageOf(room) === 'finished') return refuse('game_over');
  const overview = overviewOf(room);
  const from = claimableAt(overview, seat, awaySince[opponentOf(seat)]);
  if (from === null) return refuse('nothing_to_claim');
  if (now < from) return refuse('too_soon', { seconds: Math.ceil((from - now) / 1_000) });
  const outcomes = { win: closed('claimed', seat), cancel: closed('cancelled'), reopen: { type: 'unseated' } } as const;
  return done(outcomes[claimOutcome(overview, seat)]);
}
