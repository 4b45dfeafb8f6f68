import type { Random } from '../random';
import { bySeat, opponentOf, type Seat, SEATS } from '../seat';
import { mostLagOf, runsOutAt } from './clock';
import { type RoomEvent, SYSTEM } from './events';
import { advance } from './fold';
import { forfeit, type Sightings } from './forfeit';
import {
  ABSENCE_MS,
  BEGUN_IDLE_MS,
  DAY_MS,
  FIRST_MOVE_MS,
  INVITATION_MS,
  PREPARING_MS,
  TIMEOUTS_TO_LOSE,
  UNBEGUN_IDLE_MS,
} from './limits';
import { play } from './play';
import {
  closed,
  done,
  gameOf,
  isForfeitable,
  peopleAwaited,
  peopleIn,
  type Room,
  type RoomDecision,
  stageOf,
} from './room';

// When time runs out under each time control, and what comes of that.

/** A player is reminded when this much is left of each day that a move may take. */
const REMINDER_MS_A_DAY = DAY_MS / 5;

/** A private game waits for both first moves, as its host may be away sending the link. */
function isRoundTimed(room: Room): boolean {
  if (room.timer === 0 || stageOf(room) !== 'playing') return false;
  return isForfeitable(room) || room.public || peopleIn(room).length < 2;
}

/** Whether a tournament's game is still waiting for its players to turn up. */
function isTurningUp(room: Room): boolean {
  return room.tournament !== undefined && (stageOf(room) === 'preparing' || !isForfeitable(room));
}

/** How long the people who are awaited may take, while no clock with increment is running. Null for no limit. */
function timeAllowed(room: Room): number | null {
  if (room.days) return room.days * DAY_MS;
  if (isTurningUp(room)) return ABSENCE_MS;
  const isPrompt = room.timer > 0 || (room.clock !== undefined && room.public);
  // The computer does not mind waiting.
  if (stageOf(room) === 'preparing') return isPrompt && peopleIn(room).length > 1 ? PREPARING_MS : null;
  if (room.clock) return isPrompt ? FIRST_MOVE_MS : null;
  return isRoundTimed(room) ? room.timer * 1_000 : null;
}

/** When the first of those who owe a move runs out of time. Null if nobody's time is running. */
export function deadlineOf(room: Room): number | null {
  if (room.clocks?.isRunning) return Math.min(runsOutAt(room, 'owner'), runsOutAt(room, 'player'));
  const allowed = stageOf(room) !== 'waiting' && peopleAwaited(room).length > 0 ? timeAllowed(room) : null;
  return allowed && room.turnStartedAt + allowed;
}

/** Those whose time runs out at the deadline. */
function firstOutOfTime(room: Room): Seat[] {
  const deadline = deadlineOf(room);
  return room.clocks?.isRunning ? SEATS.filter((seat) => runsOutAt(room, seat) === deadline) : peopleAwaited(room);
}

function idleLimitOf(room: Room): number {
  if (room.begun || room.hunt) return BEGUN_IDLE_MS;
  return (room.days ?? room.clock) ? INVITATION_MS : UNBEGUN_IDLE_MS;
}

/** When the server must next step in, if nobody acts. Null for a finished game. */
export function dueAt(room: Room): number | null {
  if (stageOf(room) === 'finished') return null;
  const deadline = deadlineOf(room);
  if (deadline === null) return Math.max(room.activeAt + idleLimitOf(room), room.hunt?.opensAt ?? 0);
  if (room.days) return room.isReminded ? deadline : deadline - room.days * REMINDER_MS_A_DAY;
  // A move that was made in time may still be on its way.
  return room.clock ? deadline + Math.max(...firstOutOfTime(room).map((seat) => mostLagOf(room, seat))) : deadline;
}

/** A time before which nothing falls due. In play it only moves forward, so that it need not be stored with every move. */
export function checkAt(room: Room): number | null {
  if (room.clocks?.isRunning || (room.tournament && stageOf(room) !== 'finished')) return room.turnStartedAt;
  return isRoundTimed(room) ? room.turnStartedAt + room.timer * 1_000 : dueAt(room);
}

/** Under seconds a round, a move is made for whoever is late, where the game has such moves. */
function lapse(room: Room, random: Random, now: number): RoomDecision {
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
export function expire(room: Room, random: Random, now: number, seenAt?: Sightings): RoomDecision {
  if (now < (dueAt(room) ?? Infinity)) return done();
  const deadline = deadlineOf(room);
  if (deadline === null) return done(closed(room.begun || room.hunt ? 'abandoned' : 'cancelled'));
  if (now < deadline) return done({ type: 'reminded' });
  if (isTurningUp(room)) return forfeit(room, firstOutOfTime(room), seenAt ?? bySeat(() => now));
  const [late = 'owner', another] = firstOutOfTime(room);
  if (stageOf(room) === 'preparing') return done(late === 'owner' ? closed('cancelled') : { type: 'unseated' });
  if (!isForfeitable(room)) return done(closed('cancelled'));
  if (room.timer > 0) return lapse(room, random, now);
  return done(another ? closed('abandoned') : closed('timeout', opponentOf(late)));
}

/** Whether a seat's clock or days have run out, although the game has not been ended for it yet. */
export function isOutOfTime(room: Room, seat: Seat, now: number): boolean {
  const endsAt = room.days && peopleAwaited(room).includes(seat) ? deadlineOf(room) : runsOutAt(room, seat);
  return now >= (endsAt ?? Infinity);
}

/**
 * A stretch in which no game could be played. Players get `grace` milliseconds more, to connect again. One without any
 * is a step of the system's clock, and one that ends before it begins had that clock set back.
 */
export interface Outage {
  readonly from: number;
  readonly to: number;
  readonly grace: number;
}

/** More than any grace, and than processes can disagree by. */
const CLOCK_SET_BACK_MS = 10_000;

/** Whether anything hangs on how long the awaited move has taken. */
function isTimeCounted(room: Room): boolean {
  return stageOf(room) !== 'waiting' && (room.timer > 0 || peopleIn(room).length > 1);
}

/** Gives back the part of each of these outages, oldest first, that fell in the wait for the awaited moves. */
export function resume(room: Room, outages: readonly Outage[], now: number): RoomEvent | undefined {
  if (stageOf(room) === 'finished') return undefined;
  let { turnStartedAt: since, activeAt, givenBackUntil: through } = room;
  const isPast = (outage: Outage): boolean => outage.to + outage.grace <= now + CLOCK_SET_BACK_MS;
  if (through > now + CLOCK_SET_BACK_MS) {
    const { from, to, grace } = outages.findLast((one) => one.from > one.to && isPast(one)) ?? {
      from: through,
      to: now,
      grace: 0,
    };
    const shift = to + grace - Math.max(from, through);
    return { type: 'resumed', since: since + shift, activeAt: activeAt + shift, through: to + grace };
  }
  for (const { from, to, grace } of outages
    .slice(outages.findLastIndex((one) => one.to <= through) + 1)
    .filter(isPast)) {
    // Without a clock or days, a game that nobody touches is tidied away by the calendar, outages and all.
    const isOwedWhole = grace === 0 || (room.days ?? room.clock) !== undefined;
    if (to <= through || !(isOwedWhole || isTimeCounted(room))) continue;
    const shift = to + grace - Math.max(from, through);
    // With no time control at all, the wait before a claim begins again.
    since = isOwedWhole || room.timer > 0 ? since + shift : to;
    activeAt += isOwedWhole ? shift : 0;
    through = to + grace;
  }
  return through === room.givenBackUntil ? undefined : { type: 'resumed', since, activeAt, through };
}
