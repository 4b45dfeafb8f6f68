import type { Budget } from '../../budget';
import { pick, randomBelow } from '../../random';
import { accept, refuse, type Result } from '../../refusal';
import type { LayoutRules } from '../ruleset';
import { inFleetOrder, type Placement } from '../ship';
import { Berths } from './berths';
import { findLayouts } from './search';

const MOVES_A_SHIP = 30;

/** Finds a layout, then lifts one ship after another and sets it down anywhere that it fits. */
export function shuffleFleet(rules: LayoutRules, budget: Budget): Result<Placement[]> {
  const { layouts, complete } = findLayouts(rules, 1, budget);
  const [ships] = layouts;
  if (!ships) return refuse(complete ? 'rules_impossible' : 'rules_undecided');

  const berths = new Berths(rules);
  for (const ship of ships) berths.toggle(ship);
  for (let move = 0; move < MOVES_A_SHIP * ships.length; move++) {
    for (const lifted of ships.splice(randomBelow(budget.random, ships.length), 1)) {
      berths.toggle(lifted);
      const ship = pick(budget.random, berths.freeFor(lifted.size));
      berths.toggle(ship);
      ships.push(ship);
    }
  }
  return accept(inFleetOrder(ships));
}
