import { type Seat, SEATS } from '../seat';
import type { Room } from './room';

/** The computer's seat and level, while the game is waiting for it. */
export function dueTurn(room: Room): { seat: Seat; level: string } | undefined {
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (occupant?.type === 'computer' && room.progress.awaiting.includes(seat)) return { seat, level: occupant.level };
  }
  return undefined;
}

/** Whether its move is one that it should pause before. */
export function movesAlone({ progress }: Room): boolean {
  return progress.round > 0 && progress.awaiting.length === 1;
}

/** Two processes, or two tabs, that answer the same position use the same id, so only one of their moves counts. */
export function moveIdOf({ progress, limitCounts }: Room, seat: Seat): string {
  return `${progress.round} ${limitCounts[`${seat}Revisions`]}`;
}
