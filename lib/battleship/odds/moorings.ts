import { firstIn } from './bits';
import type { Constraints } from './evidence';

export const NOWHERE = -1;
const NO_CELLS: readonly number[] = [];

/** A layout being worked on, with a list of the placements on offer to the ships that have been lifted out of it. */
export class LayoutState {
  /** Each ship's placement. */
  readonly layout: Int32Array;
  /** Each cell's ship. */
  readonly shipOn: Int8Array;
  /** The sum of the weights on offer. */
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

  /** Offers a lifted ship the placements that cover all of `cells`, and clash with at most `clashes` placed ships. */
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

  /** Adds each offer's chance to its placement's entry. */
  addChancesTo(odds: Float64Array): void {
    const { candidatePlacements, candidates } = this;
    const { weights } = this.constraints;
    const scale = 1 / this.totalWeight;
    for (let candidate = 0; candidate < candidates; candidate++)
      odds[candidatePlacements[candidate]!]! += weights[candidatePlacements[candidate]!]! * scale;
  }

  /** The offer on which `uniform`, from 0 to 1, falls. */
  draw(uniform: number): number {
    const { candidatePlacements, candidates } = this;
    const { weights } = this.constraints;
    let left = uniform * this.totalWeight;
    let candidate = 0;
    while (candidate < candidates - 1 && (left -= weights[candidatePlacements[candidate]!]!) >= 0) candidate++;
    return candidate;
  }

  /** The offer of one of `table` to the ship at the same place in `ships`. */
  find(ships: readonly number[], table: readonly number[]): number {
    const { candidatePlacements, candidateShips, candidates } = this;
    for (let candidate = 0; candidate < candidates; candidate++) {
      for (let at = 0; at < ships.length; at++) {
        if (candidatePlacements[candidate] === table[at] && candidateShips[candidate] === ships[at]) return candidate;
      }
    }
    throw new RangeError('None of these berths is on offer');
  }

  placementOf(candidate: number): number {
    return this.candidatePlacements[candidate]!;
  }

  take(candidate: number): void {
    this.place(this.candidateShips[candidate]!, this.placementOf(candidate));
  }
}
