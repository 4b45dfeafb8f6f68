import type { Random } from '../../../random';
import type { StraightPose } from '../../ship';
import type { SweepObserver } from './sweep';

// What a sweep can give beside a count: a layout by reservoir sampling, marginals by a backward pass, and big integers.

interface Chain {
  readonly ship: StraightPose;
  readonly earlier: Chain | null;
}

/** Draws one layout from a sweep: each state keeps one of its boards, chosen in proportion to their weights. */
export class LayoutSampler implements SweepObserver {
  private before: (Chain | null)[] = [null];
  private after: (Chain | null)[] = [];

  constructor(private readonly random: Random) {}

  link(from: number, to: number, ship: StraightPose | null, share: number): void {
    if (share < 1 && this.random() >= share) return;
    const earlier = this.before[from]!;
    this.after[to] = ship ? { ship, earlier } : earlier;
  }

  nextCell(): void {
    [this.before, this.after] = [this.after, []];
  }

  /** Once a sweep has found any layout. */
  drawn(): StraightPose[] {
    const ships: StraightPose[] = [];
    for (let chain = this.before[0]; chain; chain = chain.earlier) ships.push(chain.ship);
    return ships;
  }
}

interface Layer {
  /** How many states the links lead to. */
  readonly reached: number;
  /** From, to and the index in `ships`, for each link. */
  readonly links: Int32Array;
  readonly shares: Float32Array;
  readonly ships: readonly (StraightPose | null)[];
}

/** Keeps every link of a sweep, at 16 bytes each, to trace back how many of the layouts use each placement. */
export class Marginals implements SweepObserver {
  /** How many links it holds. */
  length = 0;
  private readonly layers: Layer[] = [];
  private reached = 0;
  private links: number[] = [];
  private shares: number[] = [];
  private ships: (StraightPose | null)[] = [];

  link(from: number, to: number, ship: StraightPose | null, share: number): void {
    const known = this.ships.indexOf(ship);
    this.links.push(from, to, known < 0 ? this.ships.push(ship) - 1 : known);
    this.shares.push(share);
    this.length++;
    this.reached = Math.max(this.reached, to + 1);
  }

  nextCell(): void {
    const { reached, links, shares, ships } = this;
    this.layers.push({ reached, links: new Int32Array(links), shares: new Float32Array(shares), ships });
    [this.reached, this.links, this.shares, this.ships] = [0, [], [], []];
  }

  /** Once a sweep has found any layout. */
  odds(): [StraightPose, number][] {
    const odds: [StraightPose, number][] = [];
    /** The share of all layouts that passes through each state. */
    let passing = Float64Array.of(1);
    for (const [cell, { links, shares, ships }] of [...this.layers.entries()].reverse()) {
      const earlier = new Float64Array(this.layers[cell - 1]?.reached ?? 1);
      const byShip = new Float64Array(ships.length);
      for (let link = shares.length - 1; link >= 0; link--) {
        const flow = passing[links[link * 3 + 1]!]! * shares[link]!;
        passing[links[link * 3 + 1]!]! -= flow;
        earlier[links[link * 3]!]! += flow;
        byShip[links[link * 3 + 2]!]! += flow;
      }
      ships.forEach((ship, index) => ship && odds.push([ship, byShip[index]!]));
      passing = earlier;
    }
    return odds;
  }
}

/** Counts a whole sweep's layouts to the last digit, which its floating-point weights cannot do past 2^53. */
export class BigIntCounter implements SweepObserver {
  private before = [1n];
  private after: bigint[] = [];

  link(from: number, to: number): void {
    this.after[to] = to < this.after.length ? this.after[to]! + this.before[from]! : this.before[from]!;
  }

  nextCell(): void {
    [this.before, this.after] = [this.after, []];
  }

  total(): bigint {
    return this.before[0]!;
  }
}
