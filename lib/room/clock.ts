import type { Random } from '../random';
import { opponentOf, type Seat } from '../seat';
import { type RoomEvent, SYSTEM } from './events';
import { advance } from './fold';
import { BEGUN_IDLE_MS, PREPARING_MS, TIMEOUTS_TO_LOSE, UNBEGUN_IDLE_MS } from './limits';
import { play } from './play';
import { closed, done, gameOf, peopleIn, type Room, type RoomDecision, stageOf } from './room';

/** The computer is never out of time. */
function peopleAwaited(room: Room): Seat[] {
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

function runOutOfTime(room: Room, random: Random, now: number): RoomDecision {
  if (!gameOf(room).isForfeitable(room.state)) return done(closed('cancelled'));
  const late = peopleAwaited(room).map((seat) => ({ seat, move: gameOf(room).forcedMove(room.state, seat, random) }));
  const [loser, another] = late.filter(
    ({ seat, move }) => move === null || room.timeoutsInARow[seat] + 1 >= TIMEOUTS_TO_LOSE,
  );
  if (loser) return done(another ? closed('abandoned') : closed('timeout', opponentOf(loser.seat)));

  const events: RoomEvent[] = [];
  for (const { seat, move } of late) {
    const forced = play(advance(room, { by: SYSTEM, at: now, events }), seat, move, random);
    if (!forced.ok) throw new Error(`A forced move was refused: ${forced.code}`);
    events.push({ type: 'lapsed', seat }, ...forced.value.events);
  }
  return done(...events);
}

/** Whatever the passing of time has made due. */
export function expire(room: Room, random: Random, now: number): RoomDecision {
  if (now < (dueAt(room) ?? Infinity)) return done();
  if (deadlineOf(room) === null) return done(closed(room.begun ? 'abandoned' : 'cancelled'));
  if (stageOf(room) === 'playing') return runOutOfTime(room, random, now);
  return done(peopleAwaited(room).includes('owner') ? closed('cancelled') : { type: 'unseated' });
}

/** Nobody's time runs while the server is down: clocks that began before it was back begin again. */
export function resume(room: Room, healthySince: number, now: number): RoomDecision {
  // Nobody was watching a round's timer until now, whereas an idle player has been idle all along.
  return hasClocks(room) && room.turnStartedAt < healthySince
    ? done({ type: 'resumed', since: room.timer ? now : healthySince })
    : done();
}
