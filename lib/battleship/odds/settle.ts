import { pick, type Random } from '../../random';
import { gibbsStep } from './drift';
import { NOWHERE, type LayoutState } from './moorings';

/** Places one of these ships over `cells`, and lifts whatever is in its way: as little as can be. */
function placeEvicting(state: LayoutState, ships: readonly number[], cells: readonly number[], random: Random): void {
  const { layout, constraints } = state;
  for (const clashes of [0, 1, 'any'] as const) {
    state.clearCandidates();
    for (const ship of ships) state.addCandidates(ship, cells, clashes);
    if (state.totalWeight === 0) continue;
    const candidate = state.draw(random());
    const placement = state.placementOf(candidate);
    layout.forEach(
      (taken, other) => taken !== NOWHERE && constraints.table.clash(placement, taken) && state.lift(other),
    );
    return state.take(candidate);
  }
}

/** Looks for any layout that agrees with the constraints, by mending one fault after another. Says whether it found one. */
export function minConflictsSearch(state: LayoutState, steps: number, random: Random): boolean {
  const ships = [...state.layout.keys()];
  for (let step = 0; step < steps; step++) {
    const bare = state.bareCells();
    const lifted = ships.filter((ship) => state.layout[ship] === NOWHERE);
    if (bare.length === 0 && lifted.length === 0) return true;
    // Barging alone can go round in circles.
    const other = pick(random, ships);
    if (!lifted.includes(other)) {
      if (bare.length > 0 && (lifted.length === 0 || random() < 0.5)) {
        state.lift(other);
        lifted.push(other);
      } else if (bare.length === 0) gibbsStep(state, other, random);
    }
    if (bare.length > 0) placeEvicting(state, lifted, [pick(random, bare)], random);
    else placeEvicting(state, lifted.slice(0, 1), [], random);
  }
  return false;
}
