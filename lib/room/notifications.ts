import { opponentOf, type Seat, SEATS } from '../seat';
import type { LogEntry } from './events';
import { scoreIn } from './hunt';
import { gameOf, peopleAwaited, peopleIn, playerIdOf, type Room, stageOf } from './room';
import { isUnhurried } from './time-control';

// What a player who is not at the board should be told of a game.

export type Occasion = 'challenge' | 'joined' | 'move' | 'hurry' | 'over' | 'hunted';

export interface Notification {
  readonly playerId: string;
  readonly occasion: Occasion;
}

/** The seats that another person is waiting for, in a game that its players may leave between moves. */
export function seatsKeepingAnotherWaiting(room: Room): Seat[] {
  const isBetweenTwo = peopleIn(room).length > 1 && playerIdOf(room, 'owner') !== playerIdOf(room, 'player');
  return isUnhurried(room) && isBetweenTwo ? peopleAwaited(room) : [];
}

function occasionFor(seat: Seat, before: Room, after: Room): Occasion | null {
  if (seat === 'owner' && before.seq > 0 && !before.seats.player && peopleIn(after).length > 1) return 'joined';
  if (!after.days || stageOf(before) === 'finished') return null;
  if (stageOf(after) === 'finished') return after.begun ? 'over' : null;
  if (!peopleAwaited(after).includes(seat)) return null;
  if (after.isReminded) return before.isReminded ? null : 'hurry';
  const isNewTurn = before.progress.round !== after.progress.round || stageOf(before) !== stageOf(after);
  return isNewTurn && seatsKeepingAnotherWaiting(after).includes(seat) ? 'move' : null;
}

/** Those that `logEntry` causes. Nobody is told of what they did themselves. */
export function notificationsOf(before: Room, after: Room, { by }: Pick<LogEntry, 'by'>): Notification[] {
  // A challenge from nobody could not be blocked.
  if (before.seq === 0 && after.opponent && playerIdOf(after, 'owner'))
    return [{ playerId: after.opponent, occasion: 'challenge' }];
  const maker = after.hunt?.makerId;
  if (maker && stageOf(before) !== 'finished' && scoreIn(after) !== null)
    return [{ playerId: maker, occasion: 'hunted' }];
  return SEATS.flatMap((seat) => {
    const playerId = playerIdOf(after, seat);
    const isForAnother = playerId && seat !== by && playerId !== playerIdOf(after, opponentOf(seat));
    const occasion = isForAnother && occasionFor(seat, before, after);
    return playerId && occasion ? { playerId, occasion } : [];
  });
}

function hasYetToPlay(room: Room, seat: Seat): boolean {
  return stageOf(room) !== 'finished' && gameOf(room).movesBy(room.state, seat) === 0;
}

/** Whether this seat may still be sent anything. */
export function canBeNotified(room: Room, seat: Seat): boolean {
  return room.days !== undefined || (seat === 'owner' && hasYetToPlay(room, seat));
}

/** Whether it is still worth sending. `seat` is the player's, or the second one for a player who has none. */
export function isCurrent(occasion: Occasion, room: Room, seat: Seat): boolean {
  const stage = stageOf(room);
  if (occasion === 'challenge') return stage === 'waiting';
  if (occasion === 'over' || occasion === 'hunted') return stage === 'finished';
  if (occasion === 'joined') return stage !== 'waiting' && hasYetToPlay(room, seat);
  return peopleAwaited(room).includes(seat) && room.isReminded === (occasion === 'hurry');
}
