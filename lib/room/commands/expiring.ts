import type { Random } from '../../random';
import { opponentOf } from '../../seat';
import { deadlineOf, dueAt, hasClocks, peopleAwaited } from '../deadlines';
import type { RoomEvent } from '../events';
import { advance } from '../fold';
import { TIMEOUTS_TO_LOSE } from '../limits';
import { gameOf, type Room, stageOf } from '../room';
import { closed } from './closing';
import { done, type RoomDecision } from './decision';
import { play } from './playing';

function runOutOfTime(room: Room, random: Random, now: number): RoomDecision {
  if (!gameOf(room).isForfeitable(room.state)) return done(closed('cancelled'));
  const late = peopleAwaited(room).map((seat) => ({ seat, move: gameOf(room).forcedMove(room.state, seat, random) }));
  const [loser, another] = late.filter(
    ({ seat, move }) => move === null || room.timeoutsInARow[seat] + 1 >= TIMEOUTS_TO_LOSE,
  );
  if (loser) return done(another ? closed('abandoned') : closed('timeout', opponentOf(loser.seat)));

  const events: RoomEvent[] = [];
  for (const { seat, move } of late) {
    const forced = play(advance(room, { by: 'house', at: now, events }), seat, move, random);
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
