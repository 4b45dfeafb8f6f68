import { firstIn } from './bits';
import type { Evidence } from './evidence';

export const NOWHERE = -1;
const NO_CELLS: readonly number[] = [];

/** A layout being worked on, with a list of the berths on offer to the ships that have been lifted out of it. */
export class Moorings {
  /** Each ship's berth. */
  readonly layout: Int32Array;
  /** Each cell's ship. */
  readonly shipOn: Int8Array;
  /** The sum of the weights on offer. */
  offered = 0;
  private offers = 0;
  private readonly offerBerths: Int32Array;
  private readonly offerShips: Int8Array;

  constructor(readonly evidence: Evidence) {
    const { ships, berths } = evidence;
    this.layout = new Int32Array(ships.length).fill(NOWHERE);
    this.shipOn = new Int8Array(berths.area).fill(NOWHERE);
    const mostOffers = ships.reduce((total, { open }) => total + open.length, 0);
    this.offerBerths = new Int32Array(mostOffers);
    this.offerShips = new Int8Array(mostOffers);
  }

  moor(ship: number, berth: number): void {
    this.layout[ship] = berth;
    for (const cell of this.evidence.berths.cells[berth]!) this.shipOn[cell] = ship;
  }

  lift(ship: number): void {
    if (this.layout[ship] === NOWHERE) return;
    for (const cell of this.evidence.berths.cells[this.layout[ship]!]!) this.shipOn[cell] = NOWHERE;
    this.layout[ship] = NOWHERE;
  }

  /** The required cells that no ship covers. */
  bareCells(): readonly number[] {
    let bare = NO_CELLS;
    for (const cell of this.evidence.required) if (this.shipOn[cell] === NOWHERE) bare = [...bare, cell];
    return bare;
  }

  clearOffers(): void {
    this.offers = this.offered = 0;
  }

  /** Offers a lifted ship the berths that cover all of `cells`, and clash with at most `clashes` moored ships. */
  offer(ship: number, cells: readonly number[], clashes: 0 | 1 | 'any' = 0): void {
    const { layout, offerBerths } = this;
    const { berths, ships, weights } = this.evidence;
    const { conflicts, covering, words } = berths;
    const { from, to, openBits } = ships[ship]!;
    let { offers, offered } = this;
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
        const berth = firstIn(word, bits);
        this.offerShips[offers] = ship;
        offerBerths[offers++] = berth;
        offered += weights[berth]!;
      }
    }
    this.offers = offers;
    this.offered = offered;
  }

  /** Adds each offer's chance to its berth's entry. */
  addChancesTo(odds: Float64Array): void {
    const { offerBerths, offers } = this;
    const { weights } = this.evidence;
    const scale = 1 / this.offered;
    for (let offer = 0; offer < offers; offer++) odds[offerBerths[offer]!]! += weights[offerBerths[offer]!]! * scale;
  }

  /** The offer on which `lot`, from 0 to 1, falls. */
  draw(lot: number): number {
    const { offerBerths, offers } = this;
    const { weights } = this.evidence;
    let left = lot * this.offered;
    let offer = 0;
    while (offer < offers - 1 && (left -= weights[offerBerths[offer]!]!) >= 0) offer++;
    return offer;
  }

  /** The offer of one of `berths` to the ship at the same place in `ships`. */
  find(ships: readonly number[], berths: readonly number[]): number {
    const { offerBerths, offerShips, offers } = this;
    for (let offer = 0; offer < offers; offer++) {
      for (let at = 0; at < ships.length; at++) {
        if (offerBerths[offer] === berths[at] && offerShips[offer] === ships[at]) return offer;
      }
    }
    throw new RangeError('None of these berths is on offer');
  }

  berthOf(offer: number): number {
    return this.offerBerths[offer]!;
  }

  take(offer: number): void {
    this.moor(this.offerShips[offer]!, this.berthOf(offer));
  }
}
