import { termsOf } from './arsenal/terms';
import type { Ruleset } from './ruleset';

export function allowsSalvo({ fleet, turns }: Ruleset): boolean {
  return fleet === 'fixed' && turns !== 'streak';
}

/** These rules, less the options that do not go with their kind of fleet or their turn order. */
export function permitted(wishes: Ruleset): Ruleset {
  const { width, height, spacing, fleet, turns, namesHits } = wishes;
  const ships = fleet === 'fixed' ? wishes.ships : [];
  const rules = { width, height, spacing, fleet, ships, turns, namesHits, salvo: wishes.salvo && allowsSalvo(wishes) };
  return fleet === 'bought' ? { ...rules, ...termsOf(wishes), turns: 'simultaneous' } : rules;
}
