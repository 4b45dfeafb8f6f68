import type { Seat } from '../seat';
import { BEGUN_IDLE_MS, PREPARING_MS, UNBEGUN_IDLE_MS } from './limits';
import { peopleIn, type Room, stageOf } from './room';

/** The computer is never out of time. */
export function peopleAwaited(room: Room): Seat[] {
  return peopleIn(room).filter((seat) => room.progress.awaiting.includes(seat));
}

/** When the people who owe a move run out of time. Null if no clock is running. */
export function deadlineOf(room: Room): number | null {
  if (room.timer === 0 || stageOf(room) === 'waiting' || peopleAwaited(room).length === 0) return null;
  if (stageOf(room) === 'playing') return room.since + room.timer * 1_000;
  // The computer does not mind waiting.
  return peopleIn(room).length > 1 ? room.since + PREPARING_MS : null;
}

/** When the house must next step in, if nobody acts. Null for a finished game. */
export function dueAt(room: Room): number | null {
  if (stageOf(room) === 'finished') return null;
  return deadlineOf(room) ?? room.activeAt + (room.begun ? BEGUN_IDLE_MS : UNBEGUN_IDLE_MS);
}

/** Whether anything hangs on how long the awaited move has taken. */
export function hasClocks(room: Room): boolean {
  return ['preparing', 'playing'].includes(stageOf(room)) && (room.timer > 0 || peopleIn(room).length > 1);
}
