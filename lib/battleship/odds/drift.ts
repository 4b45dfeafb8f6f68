import { pick, randomBelow, type Random } from '../../random';
import { NOWHERE, type Moorings } from './moorings';

// Moves of a Markov chain that visits each layout as often as its weight says.

const REFITS_WITH_HITS = 3;

/** Lifts a ship and sets it down anywhere that it fits. Every berth that it might have taken is added to `odds`. */
export function drift(moorings: Moorings, ship: number, random: Random, odds?: Float64Array): void {
  moorings.lift(ship);
  moorings.clearOffers();
  moorings.offer(ship, moorings.bareCells());
  if (odds) moorings.addChancesTo(odds);
  moorings.take(moorings.draw(random()));
}

/**
 * Lifts the ships of `group` and moors them again, required cells first: by lot, or else back where they were.
 * Gives the product of the weights that were on offer, which is 0 at a dead end.
 */
function moorAll(moorings: Moorings, group: readonly number[], how: Random | readonly number[]): number {
  const { layout } = moorings;
  for (const ship of group) moorings.lift(ship);
  let product = 1;
  for (let left = group.length; left > 0; left--) {
    const bare = moorings.bareCells();
    moorings.clearOffers();
    for (const ship of group) {
      if (layout[ship] !== NOWHERE) continue;
      moorings.offer(ship, left > 1 && bare.length > 1 ? bare.slice(0, 1) : bare);
      if (bare.length === 0) break;
    }
    product *= moorings.offered;
    if (product === 0) return 0;
    moorings.take(typeof how === 'function' ? moorings.draw(how()) : moorings.find(group, how));
  }
  return product;
}

/** Lays a few ships anew together, so that they can trade places, or trade the hits that they account for. */
function refit(moorings: Moorings, ship: number, random: Random): void {
  const { layout } = moorings;
  const [second, third] = [randomBelow(random, layout.length), randomBelow(random, layout.length)];
  const group: number[] = [];
  const before: number[] = [];
  for (let other = 0; other < layout.length; other++) {
    if (other !== ship && other !== second && other !== third) continue;
    group.push(other);
    before.push(layout[other]!);
  }
  if (group.length === 1) return;
  const oldChoice = moorAll(moorings, group, before);
  // Metropolis and Hastings: a layout reached through narrow choices is proposed too often, by just this ratio.
  if (random() * oldChoice < moorAll(moorings, group, random)) return;
  for (const other of group) moorings.lift(other);
  for (let at = 0; at < group.length; at++) moorings.moor(group[at]!, before[at]!);
}

/** Moves every ship once, and refits some. */
export function stir(moorings: Moorings, random: Random, odds?: Float64Array): void {
  const { required, ships } = moorings.evidence;
  refit(moorings, randomBelow(random, ships.length), random);
  if (required.length > 0) {
    for (let turn = 0; turn < REFITS_WITH_HITS; turn++)
      refit(moorings, moorings.shipOn[pick(random, required)]!, random);
  }
  for (let ship = 0; ship < ships.length; ship++) drift(moorings, ship, random, odds);
}
