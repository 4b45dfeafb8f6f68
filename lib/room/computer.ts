import type { BotTurn } from '../bot';
import { opponentOf, type Seat, SEATS } from '../seat';
import { runsOutAt } from './clock';
import { gameOf, type Room, stageOf } from './room';
import { viewOf } from './view';

/** The computer's seat and level, while the game is waiting for it. */
export function dueTurn(room: Room): { seat: Seat; level: string } | undefined {
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (occupant?.type === 'computer' && room.progress.awaiting.includes(seat)) return { seat, level: occupant.level };
  }
  return undefined;
}

/** What the computer is shown, besides statistics. */
export function turnOf(room: Room, seat: Seat, level: string): Omit<BotTurn, 'tallies'> {
  const { ruleset, table, history, round } = viewOf(room, seat);
  return { ruleset, table, history, round, seat, level };
}

/** What its bot must look at before this seat's offer of a draw is answered. Null if the answer needs no search. */
export function drawToWeigh(room: Room, by: Seat): BotTurn | null {
  const seat = opponentOf(by);
  const occupant = room.seats[seat];
  if (occupant?.type !== 'computer' || stageOf(room) === 'finished') return null;
  return gameOf(room).computerAgrees(room.state, by, 'draw')
    ? { ...turnOf(room, seat, occupant.level), tallies: [] }
    : null;
}

/** It plans for this many more moves, however many it has made. */
const MOVES_TO_GO = 30;
/** Storing a move takes time too. */
const OVERHEAD_MS = 100;

/** The longest that it can afford to take over its move. */
function timeForMove(room: Room, now: number): number {
  const turn = dueTurn(room);
  const left = turn ? runsOutAt(room, turn.seat) - now : Infinity;
  return Math.max(0, Math.min(left / 2, left / MOVES_TO_GO + (room.clock?.increment ?? 0) * 1_000) - OVERHEAD_MS);
}

/** When it moves alone, a person needs a moment to take in the move before. Its own clock comes first. */
export function pauseBeforeMove(room: Room, usualMs: number, now: number): number {
  const { round, awaiting } = room.progress;
  const spare = timeForMove(room, now) / 4;
  return round > 0 && awaiting.length === 1 ? Math.min(usualMs, spare) : 0;
}

export function timeToThink(room: Room, now: number): number {
  return timeForMove(room, now) / 2;
}

/** Two processes, or two tabs, that answer the same position use the same id, so only one of their moves counts. */
export function moveIdOf({ progress, limitCounts }: Room, seat: Seat): string {
  return `${progress.round} ${limitCounts[`${seat}Revisions`]}`;
}
