import type { Seat } from '../seat';
import { BEGUN_IDLE_MS, PREPARING_MS, UNBEGUN_IDLE_MS } from './limits';
import { gameOf, peopleIn, type Room, stageOf } from './room';

/** The computer is never out of time. */
export function peopleAwaited(room: Room): Seat[] {
  return peopleIn(room).filter((seat) => room.progress.awaiting.includes(seat));
}

/** A private game waits for both first moves, as its host may be away sending the link. */
function isRoundTimed(room: Room): boolean {
  if (room.timer === 0 || stageOf(room) !== 'playing') return false;
  return gameOf(room).isForfeitable(room.state) || room.public || peopleIn(room).length < 2;
}

/** When the people who owe a move run out of time. Null if no clock is running. */
export function deadlineOf(room: Room): number | null {
  if (room.timer === 0 || stageOf(room) === 'waiting' || peopleAwaited(room).length === 0) return null;
  if (stageOf(room) === 'playing') return isRoundTimed(room) ? room.turnStartedAt + room.timer * 1_000 : null;
  // The computer does not mind waiting.
  return peopleIn(room).length > 1 ? room.turnStartedAt + PREPARING_MS : null;
}

/** When the server must next step in, if nobody acts. Null for a finished game. */
export function dueAt(room: Room): number | null {
  if (stageOf(room) === 'finished') return null;
  return deadlineOf(room) ?? room.activeAt + (room.begun ? BEGUN_IDLE_MS : UNBEGUN_IDLE_MS);
}

/**
 * A time before which nothing falls due. It treats the computer's turn as timed too, so that in play it only moves
 * forward, and need not be stored anew with every move.
 */
export function checkAt(room: Room): number | null {
  return isRoundTimed(room) ? room.turnStartedAt + room.timer * 1_000 : dueAt(room);
}

/** Whether anything hangs on how long the awaited move has taken. */
export function hasClocks(room: Room): boolean {
  return ['preparing', 'playing'].includes(stageOf(room)) && (room.timer > 0 || peopleIn(room).length > 1);
}
