import { opponentOf, type Seat } from '../seat';
import type { Strike } from './events';
import type { Ruleset } from './ruleset';
import { isDamage } from './strikes';

/** The owner starts, and each rematch swaps that. Null where both fire at once. */
export function firstTurn(turns: Ruleset['turns'], rematches: number): Seat | null {
  if (turns === 'simultaneous') return null;
  return rematches % 2 === 0 ? 'owner' : 'player';
}

export function turnAfter(turns: Ruleset['turns'], firer: Seat, strikes: readonly Strike[]): Seat {
  return turns === 'streak' && strikes.some(isDamage) ? firer : opponentOf(firer);
}
