import { LRUCache } from 'lru-cache';
import { kindIn, manifestOf } from '../fleet';
import { indexOf, surrounding } from '../grid';
import type { LayoutRules } from '../ruleset';
import { everyPlaceFor, type Pose, poseOf, type Ship, type ShipKind, sizeOf } from '../ship';
import { layoutKey } from '../statistics';

// Every placement of every ship, numbered, with bit masks of the placements that it rules out.

/** A set of placements, 32 to a word. The searches work on whole words, which no library's set lets them do. */
export type Bits = Int32Array;

function wordsFor(members: number): number {
  return (members + 31) >> 5;
}

export function addBit(bits: Bits, member: number): void {
  bits[member >> 5]! |= 1 << member;
}

export function hasBit(bits: Bits, member: number): boolean {
  return ((bits[member >> 5]! >>> member) & 1) === 1;
}

/** The first member among `bits`, which are those of word number `word`. */
export function firstIn(word: number, bits: number): number {
  return (word << 5) + 31 - Math.clz32(bits & -bits);
}

/** The largest table takes 10 MB. */
const CACHED_TABLES = 4;

/** The ships of one shape, which lie in placements `from` up to, but not including, `to`. */
export interface KindRange {
  readonly kind: ShipKind;
  readonly size: number;
  readonly count: number;
  readonly from: number;
  readonly to: number;
}

function haloOf(rules: LayoutRules, ship: Ship): number[] {
  if (rules.spacing === 'touching') return [];
  const halo = new Set(ship.flatMap((cell) => surrounding(rules, cell)).map((cell) => indexOf(rules, cell)));
  for (const cell of ship) halo.delete(indexOf(rules, cell));
  return [...halo];
}

/** Every place where a ship of a ruleset could lie, numbered. Cells are numbered too, in reading order. */
export class PlacementTable {
  readonly area: number;
  readonly kinds: KindRange[] = [];
  readonly ships: Ship[] = [];
  readonly cells: readonly (readonly number[])[];
  /** The cells that a placement keeps clear of other ships. */
  readonly halos: readonly (readonly number[])[];
  readonly words: number;
  /** For each cell, the placements that cover it. */
  readonly covering: readonly Bits[];
  /** For each placement, `words` long, the placements that cannot be taken along with it. */
  readonly conflicts: Bits;
  private readonly numbers: ReadonlyMap<string, number>;

  constructor(readonly rules: LayoutRules) {
    const manifest = manifestOf(rules);
    for (const kind of [...new Set(manifest)].sort((a, b) => sizeOf(b) - sizeOf(a))) {
      const [from, count] = [this.ships.length, manifest.filter((other) => other === kind).length];
      this.kinds.push({ kind, size: sizeOf(kind), count, from, to: this.ships.push(...everyPlaceFor(rules, kind)) });
    }
    const words = (this.words = wordsFor(this.ships.length));
    this.area = rules.width * rules.height;
    this.cells = this.ships.map((ship) => ship.map((cell) => indexOf(rules, cell)));
    this.numbers = new Map(this.cells.map((cells, placement) => [cells.join(), placement]));
    this.halos = this.ships.map((ship) => haloOf(rules, ship));
    this.covering = Array.from({ length: this.area }, () => new Int32Array(words));
    this.cells.forEach((cells, placement) => cells.forEach((cell) => addBit(this.covering[cell]!, placement)));
    const conflicts = (this.conflicts = new Int32Array(this.ships.length * words));
    this.cells.forEach((cells, placement) => {
      for (const cell of [...cells, ...this.halos[placement]!]) {
        const covering = this.covering[cell]!;
        for (let word = 0; word < words; word++) conflicts[placement * words + word]! |= covering[word]!;
      }
    });
  }

  clash(placement: number, other: number): boolean {
    return hasBit(this.conflicts, placement * this.words * 32 + other);
  }

  numberOf(ship: Ship): number {
    const placement = this.numbers.get(ship.map((cell) => indexOf(this.rules, cell)).join());
    if (placement === undefined) throw new RangeError('These rules have no such placement');
    return placement;
  }

  posesAt(layout: ArrayLike<number>): Pose[] {
    return Array.from(layout, (placement) =>
      poseOf(this.ships[placement]!, kindIn(this.rules, this.ships[placement]!)),
    );
  }

  /** Sums a figure of each placement into the cells that it covers, or into others that `cellsOf` lists. */
  spread(figures: Float64Array, cellsOf = this.cells): Float64Array {
    const sums = new Float64Array(this.area);
    for (let placement = 0; placement < figures.length; placement++) {
      const figure = figures[placement]!;
      if (figure !== 0) for (const cell of cellsOf[placement]!) sums[cell]! += figure;
    }
    return sums;
  }

  /** Weights under which every layout is as likely as any other. */
  evenWeights(): Float64Array {
    return new Float64Array(this.ships.length).fill(1);
  }
}

const tables = new LRUCache<string, PlacementTable, LayoutRules>({
  max: CACHED_TABLES,
  memoMethod: (_key, _stale, { context }) => new PlacementTable(context),
});

export function placementTableOf(rules: LayoutRules): PlacementTable {
  return tables.memo(layoutKey(rules), { context: rules });
}

/**
 * One step of proportional fitting: changes the weights of a kind's placements so that its ships come to cover each cell
 * more nearly as often as `wanted` says, given that they now cover it as `actual` says. Both may be in any unit.
 */
export function ipfStep(
  table: PlacementTable,
  kind: KindRange,
  weights: Float64Array,
  wanted: Float64Array,
  actual: Float64Array,
): void {
  let total = 0;
  for (let placement = kind.from; placement < kind.to; placement++) {
    let shortfall = 1;
    for (const cell of table.cells[placement]!) if (actual[cell]! > 0) shortfall *= wanted[cell]! / actual[cell]!;
    total += weights[placement]! *= shortfall ** (1 / kind.size);
  }
  for (let placement = kind.from; placement < kind.to; placement++)
    weights[placement]! *= (kind.to - kind.from) / total;
}
