import { pick, randomBelow, type Random } from '../../random';
import { NOWHERE, type LayoutState } from './moorings';

// Moves of a Markov chain that visits each layout as often as its weight says.

const BLOCK_STEPS_WITH_HITS = 3;

/** Lifts a ship and sets it down anywhere that it fits. Every placement that it might have taken is added to `odds`. */
export function gibbsStep(state: LayoutState, ship: number, random: Random, odds?: Float64Array): void {
  state.lift(ship);
  state.clearCandidates();
  state.addCandidates(ship, state.bareCells());
  if (odds) state.addChancesTo(odds);
  state.take(state.draw(random()));
}

/**
 * Lifts the ships of `group` and places them again, required cells first: at random, or else back where they were.
 * Gives the product of the weights that were on offer, which is 0 at a dead end.
 */
function placeGroup(state: LayoutState, group: readonly number[], how: Random | readonly number[]): number {
  const { layout } = state;
  for (const ship of group) state.lift(ship);
  let product = 1;
  for (let left = group.length; left > 0; left--) {
    const bare = state.bareCells();
    state.clearCandidates();
    for (const ship of group) {
      if (layout[ship] !== NOWHERE) continue;
      state.addCandidates(ship, left > 1 && bare.length > 1 ? bare.slice(0, 1) : bare);
      if (bare.length === 0) break;
    }
    product *= state.totalWeight;
    if (product === 0) return 0;
    state.take(typeof how === 'function' ? state.draw(how()) : state.find(group, how));
  }
  return product;
}

/** Lays a few ships anew together, so that they can trade places, or trade the hits that they account for. */
function metropolisBlockStep(state: LayoutState, ship: number, random: Random): void {
  const { layout } = state;
  const [second, third] = [randomBelow(random, layout.length), randomBelow(random, layout.length)];
  const group: number[] = [];
  const before: number[] = [];
  for (let other = 0; other < layout.length; other++) {
    if (other !== ship && other !== second && other !== third) continue;
    group.push(other);
    before.push(layout[other]!);
  }
  if (group.length === 1) return;
  const oldChoice = placeGroup(state, group, before);
  // Metropolis and Hastings: a layout reached through narrow choices is proposed too often, by just this ratio.
  if (random() * oldChoice < placeGroup(state, group, random)) return;
  for (const other of group) state.lift(other);
  for (let at = 0; at < group.length; at++) state.place(group[at]!, before[at]!);
}

/** Moves every ship once, and refits some. */
export function mcmcPass(state: LayoutState, random: Random, odds?: Float64Array): void {
  const { required, ships } = state.constraints;
  metropolisBlockStep(state, randomBelow(random, ships.length), random);
  if (required.length > 0) {
    for (let turn = 0; turn < BLOCK_STEPS_WITH_HITS; turn++)
      metropolisBlockStep(state, state.shipOn[pick(random, required)]!, random);
  }
  for (let ship = 0; ship < ships.length; ship++) gibbsStep(state, ship, random, odds);
}
