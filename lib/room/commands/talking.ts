import { refuse } from '../../refusal';
import { isSeat, type Seat } from '../../seat';
import { MAX_MESSAGES, MAX_NOTED_LINES } from '../limits';
import type { Member } from '../member';
import { type Room, stageOf } from '../room';
import { done, type RoomDecision } from './decision';

export function say({ limitCounts: used }: Room, by: Member, message: string): RoomDecision {
  const said = isSeat(by) ? used.playerMessages : used.guestMessages;
  return said < MAX_MESSAGES ? done({ type: 'said', by, message }) : refuse('chat_full', { most: MAX_MESSAGES });
}

/** Tells the chat that a side has left a game under way, or that one who had is back. */
export function noteAbsence(room: Room, seat: Seat, isAway: boolean): RoomDecision {
  if (room.seats[seat]?.type !== 'person') return done();
  const isOfInterest =
    !isAway || (['preparing', 'playing'].includes(stageOf(room)) && room.chat.length < MAX_NOTED_LINES);
  return isOfInterest && room.notedAway[seat] !== isAway ? done({ type: 'noted', seat, isAway }) : done();
}
