import { pricesOf } from './arsenal/terms';
import type { Ruleset } from './ruleset';

export function allowsSalvo({ fleet, turns }: Ruleset): boolean {
  return fleet === 'fixed' && turns !== 'streak';
}

/** These rules, less the options that do not go with their kind of fleet or their turn order. */
export function normaliseRules(choices: Ruleset): Ruleset {
  const { width, height, spacing, fleet, turns, namesHits } = choices;
  const ships = fleet === 'fixed' ? choices.ships : [];
  const rules = {
    width,
    height,
    spacing,
    fleet,
    ships,
    turns,
    namesHits,
    salvo: choices.salvo && allowsSalvo(choices),
  };
  return fleet === 'bought' ? { ...rules, ...pricesOf(choices), turns: 'simultaneous' } : rules;
}
