import type { Seat } from './seat';

export const RESULTS = ['win', 'defeat', 'draw'] as const;
export type GameResult = (typeof RESULTS)[number];

export function resultFor(seat: Seat, winner: Seat | null): GameResult {
  if (!winner) return 'draw';
  return winner === seat ? 'win' : 'defeat';
}
