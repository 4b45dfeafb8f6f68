import { pick, type Random, randomBelow } from '../../random';
import type { Constraints } from './constraints';
import { firstIn } from './placements';

// Markov chain Monte Carlo over layouts: Gibbs and Metropolis-Hastings steps, from a start that min-conflicts search finds.

const NOWHERE = -1;
const NO_CELLS: readonly number[] = [];

/** A layout being worked on, with a list of the candidate placements for the ships that have been lifted out of it. */
export class LayoutState {
  /** Each ship's placement. */
  readonly layout: Int32Array;
  /** Each cell's ship. */
  readonly shipOn: Int8Array;
  /** The sum of the candidates' weights. */
  totalWeight = 0;
  private candidates = 0;
  private readonly candidatePlacements: Int32Array;
  private readonly candidateShips: Int8Array;

  constructor(readonly constraints: Constraints) {
    const { ships, table } = constraints;
    this.layout = new Int32Array(ships.length).fill(NOWHERE);
    this.shipOn = new Int8Array(table.area).fill(NOWHERE);
    const maxCandidates = ships.reduce((total, { open }) => total + open.length, 0);
    this.candidatePlacements = new Int32Array(maxCandidates);
    this.candidateShips = new Int8Array(maxCandidates);
  }

  place(ship: number, placement: number): void {
    this.layout[ship] = placement;
    for (const cell of this.constraints.table.cells[placement]!) this.shipOn[cell] = ship;
  }

  lift(ship: number): void {
    if (this.layout[ship] === NOWHERE) return;
    for (const cell of this.constraints.table.cells[this.layout[ship]!]!) this.shipOn[cell] = NOWHERE;
    this.layout[ship] = NOWHERE;
  }

  /** The required cells that no ship covers. */
  bareCells(): readonly number[] {
    let bare = NO_CELLS;
    for (const cell of this.constraints.required) if (this.shipOn[cell] === NOWHERE) bare = [...bare, cell];
    return bare;
  }

  clearCandidates(): void {
    this.candidates = this.totalWeight = 0;
  }

  /** Adds as candidates for a lifted ship the placements that cover all of `cells`, and clash with at most `clashes` placed ships. */
  addCandidates(ship: number, cells: readonly number[], clashes: 0 | 1 | 'any' = 0): void {
    const { layout, candidatePlacements } = this;
    const { table, ships, weights } = this.constraints;
    const { conflicts, covering, words } = table;
    const { from, to, openBits } = ships[ship]!;
    let { candidates, totalWeight } = this;
    for (let word = from >> 5; word <= (to - 1) >> 5; word++) {
      let bits = openBits[word]!;
      for (let at = 0; at < cells.length; at++) bits &= covering[cells[at]!]![word]!;
      if (bits === 0) continue;
      let once = 0;
      let twice = 0;
      for (let other = 0; other < layout.length; other++) {
        if (layout[other] === NOWHERE) continue;
        const clashing = conflicts[layout[other]! * words + word]!;
        twice |= once & clashing;
        once |= clashing;
      }
      if (clashes !== 'any') bits &= ~(clashes === 0 ? once : twice);
      for (; bits !== 0; bits &= bits - 1) {
        const placement = firstIn(word, bits);
        this.candidateShips[candidates] = ship;
        candidatePlacements[candidates++] = placement;
        totalWeight += weights[placement]!;
      }
    }
    this.candidates = candidates;
    this.totalWeight = totalWeight;
  }

  /** Adds each candidate's chance to its placement's entry. */
  addChancesTo(odds: Float64Array): void {
    const { candidatePlacements, candidates } = this;
    const { weights } = this.constraints;
    const scale = 1 / this.totalWeight;
    for (let candidate = 0; candidate < candidates; candidate++)
      odds[candidatePlacements[candidate]!]! += weights[candidatePlacements[candidate]!]! * scale;
  }

  /** The candidate on which `uniform`, from 0 to 1, falls. */
  draw(uniform: number): number {
    const { candidatePlacements, candidates } = this;
    const { weights } = this.constraints;
    let left = uniform * this.totalWeight;
    let candidate = 0;
    while (candidate < candidates - 1 && (left -= weights[candidatePlacements[candidate]!]!) >= 0) candidate++;
    return candidate;
  }

  /** The candidate that is one of `placements`, for the ship at the same place in `ships`. */
  find(ships: readonly number[], placements: readonly number[]): number {
    const { candidatePlacements, candidateShips, candidates } = this;
    for (let candidate = 0; candidate < candidates; candidate++) {
      for (let at = 0; at < ships.length; at++) {
        if (candidatePlacements[candidate] === placements[at] && candidateShips[candidate] === ships[at])
          return candidate;
      }
    }
    throw new RangeError('None of these placements is a candidate');
  }

  placementOf(candidate: number): number {
    return this.candidatePlacements[candidate]!;
  }

  take(candidate: number): void {
    this.place(this.candidateShips[candidate]!, this.placementOf(candidate));
  }
}

// The chain visits each layout as often as its weight says.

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
 * Gives the product of the candidates' total weights, which is 0 at a dead end.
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

/** A Gibbs step for every ship, and a few block steps. */
export function mcmcPass(state: LayoutState, random: Random, odds?: Float64Array): void {
  const { required, ships } = state.constraints;
  metropolisBlockStep(state, randomBelow(random, ships.length), random);
  if (required.length > 0) {
    for (let turn = 0; turn < BLOCK_STEPS_WITH_HITS; turn++)
      metropolisBlockStep(state, state.shipOn[pick(random, required)]!, random);
  }
  for (let ship = 0; ship < ships.length; ship++) gibbsStep(state, ship, random, odds);
}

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
    // Evicting alone can go round in circles.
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
