import type { Budget } from '../../budget';
import { randomBelow } from '../../random';
import { drift } from './drift';
import type { Evidence } from './evidence';
import { Moorings } from './moorings';

/** Copies of one fleet need to grow apart. */
const DRIFTS_A_SHIP = 4;

/**
 * Estimates the number of layouts by growing many fleets ship by ship, and multiplying the berths that each next ship
 * had to choose from. Fleets with more room are copied in place of those with less. Null if the time ran out.
 */
export function muster(blank: Evidence, fleets: number, { random, spent }: Budget): number | null {
  const moorings = new Moorings(blank);
  let grown = Array.from({ length: fleets }, () => moorings.layout.slice());
  let layouts = 1;
  for (const [ship, kind] of blank.ships.entries()) {
    if (spent() >= 1) return null;
    const choices = grown.map((layout) => {
      // On a blank chart nothing asks which ship is on a cell, so the berths are all that has to be loaded.
      moorings.layout.set(layout);
      for (let turn = 0; turn < DRIFTS_A_SHIP && ship > 0; turn++) drift(moorings, randomBelow(random, ship), random);
      moorings.clearOffers();
      moorings.offer(ship, []);
      if (moorings.offered > 0) moorings.take(moorings.draw(random()));
      layout.set(moorings.layout);
      return moorings.offered;
    });
    const usual = choices.reduce((sum, count) => sum + count) / grown.length;
    if (usual === 0) return 0;
    layouts *= usual / (ship - blank.ships.indexOf(kind) + 1);
    const copies: typeof grown = [];
    let lot = random();
    grown.forEach((layout, fleet) => {
      for (lot += choices[fleet]! / usual; lot >= 1; lot--) copies.push(layout.slice());
    });
    grown = copies;
  }
  return layouts;
}
