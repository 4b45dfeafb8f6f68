import type { SearchContext } from '../../budget';
import { randomBelow } from '../../random';
import { gibbsStep } from './drift';
import type { Constraints } from './evidence';
import { LayoutState } from './moorings';

/** Copies of one fleet need to grow apart. */
const GIBBS_STEPS_PER_SHIP = 4;

/**
 * Estimates the number of layouts by growing many fleets ship by ship, and multiplying the placements that each next ship
 * had to choose from. Fleets with more room are copied in place of those with less. Null if the time ran out.
 */
export function estimateBySmc(blank: Constraints, fleets: number, { random, spent }: SearchContext): number | null {
  const state = new LayoutState(blank);
  let grown = Array.from({ length: fleets }, () => state.layout.slice());
  let layouts = 1;
  for (const [ship, kind] of blank.ships.entries()) {
    if (spent() >= 1) return null;
    const choices = grown.map((layout) => {
      // On a blank chart nothing asks which ship is on a cell, so the placements are all that has to be loaded.
      state.layout.set(layout);
      for (let turn = 0; turn < GIBBS_STEPS_PER_SHIP && ship > 0; turn++)
        gibbsStep(state, randomBelow(random, ship), random);
      state.clearCandidates();
      state.addCandidates(ship, []);
      if (state.totalWeight > 0) state.take(state.draw(random()));
      layout.set(state.layout);
      return state.totalWeight;
    });
    const usual = choices.reduce((sum, count) => sum + count) / grown.length;
    if (usual === 0) return 0;
    layouts *= usual / (ship - blank.ships.indexOf(kind) + 1);
    const copies: typeof grown = [];
    let uniform = random();
    grown.forEach((layout, fleet) => {
      for (uniform += choices[fleet]! / usual; uniform >= 1; uniform--) copies.push(layout.slice());
    });
    grown = copies;
  }
  return layouts;
}
