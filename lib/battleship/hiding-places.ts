import type { Seat } from '../seat';
import { indexOf } from './grid';
import type { BattleshipState } from './state';
import { layoutKey } from './statistics';

// Where one player tends to hide ships. Only that player is ever shown it.

/** With fewer fleets, chance alone would pass for a habit. */
export const FLEETS_FOR_A_VERDICT = 5;

/** The key of the layout rules and then the fleet's cells, with spaces between. Only fixed fleets can be compared. */
export function setupOf({ ruleset, sides }: BattleshipState, seat: Seat): string | null {
  const { fleet } = sides[seat];
  if (!fleet || ruleset.fleet !== 'fixed') return null;
  return [layoutKey(ruleset), ...fleet.flat().map((cell) => indexOf(ruleset, cell))].join(' ');
}

export interface HidingPlaces {
  readonly key: string;
  readonly fleets: number;
  /** By the index of a cell, how many of the fleets covered it. */
  readonly counts: ReadonlyMap<number, number>;
}

/** For the layout rules that most of these setups have. */
export function usualHidingPlaces(setups: readonly string[]): HidingPlaces | undefined {
  const byKey = new Map<string, { key: string; fleets: number; counts: Map<number, number> }>();
  for (const [key = '', ...cells] of setups.map((setup) => setup.split(' '))) {
    const places = byKey.get(key) ?? { key, fleets: 0, counts: new Map<number, number>() };
    places.fleets++;
    for (const cell of cells.map(Number)) places.counts.set(cell, (places.counts.get(cell) ?? 0) + 1);
    byKey.set(key, places);
  }
  return [...byKey.values()].sort((a, b) => b.fleets - a.fleets)[0];
}

/** How many cells two of these fleets share on average, over how many two shuffled ones do, whose odds by cell are given. */
export function repetitionOf({ fleets, counts }: HidingPlaces, odds: readonly number[]): number {
  const shared = [...counts.values()].reduce((sum, count) => sum + count * (count - 1), 0) / (fleets * (fleets - 1));
  return shared / odds.reduce((sum, chance) => sum + chance ** 2, 0);
}

/** Shuffled fleets seldom reach the first of these, even when there are only just enough for a verdict. */
const [HABITUAL, PREDICTABLE] = [1.5, 2.5];

export function predictabilityOf(repetition: number): 'varied' | 'habitual' | 'predictable' {
  return repetition < HABITUAL ? 'varied' : repetition < PREDICTABLE ? 'habitual' : 'predictable';
}
