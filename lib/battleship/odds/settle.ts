import { pick, type Random } from '../../random';
import { drift } from './drift';
import { NOWHERE, type Moorings } from './moorings';

/** Moors one of these ships over `cells`, and lifts whatever is in its way: as little as can be. */
function barge(moorings: Moorings, ships: readonly number[], cells: readonly number[], random: Random): void {
  const { layout, evidence } = moorings;
  for (const clashes of [0, 1, 'any'] as const) {
    moorings.clearOffers();
    for (const ship of ships) moorings.offer(ship, cells, clashes);
    if (moorings.offered === 0) continue;
    const offer = moorings.draw(random());
    const berth = moorings.berthOf(offer);
    layout.forEach((taken, other) => taken !== NOWHERE && evidence.berths.clash(berth, taken) && moorings.lift(other));
    return moorings.take(offer);
  }
}

/** Looks for any layout that agrees with the evidence, by mending one fault after another. Says whether it found one. */
export function settle(moorings: Moorings, steps: number, random: Random): boolean {
  const ships = [...moorings.layout.keys()];
  for (let step = 0; step < steps; step++) {
    const bare = moorings.bareCells();
    const lifted = ships.filter((ship) => moorings.layout[ship] === NOWHERE);
    if (bare.length === 0 && lifted.length === 0) return true;
    // Barging alone can go round in circles.
    const other = pick(random, ships);
    if (!lifted.includes(other)) {
      if (bare.length > 0 && (lifted.length === 0 || random() < 0.5)) {
        moorings.lift(other);
        lifted.push(other);
      } else if (bare.length === 0) drift(moorings, other, random);
    }
    if (bare.length > 0) barge(moorings, lifted, [pick(random, bare)], random);
    else barge(moorings, lifted.slice(0, 1), [], random);
  }
  return false;
}
