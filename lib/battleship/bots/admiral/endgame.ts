import type { Constraints } from '../../odds/constraints';
import { weightOf } from '../../odds/odds';

// Rollouts of a greedy policy, against all the layouts that are left.

const MISS = -2;
const HIT = -1;

interface Layout {
  readonly weight: number;
  /** The cells that were still to be hit when the search began, and the placement that each belongs to. */
  readonly cells: readonly number[];
  readonly placements: readonly number[];
}

/** Plays the rest of the game against every layout at once, to learn what a shot will cost in the end. */
export class Endgame {
  private readonly layouts: readonly Layout[];
  private readonly isShot: Uint8Array;
  private readonly odds: Float64Array;

  /** After the first shot it fires where the odds, times the cell's `preference`, are best. */
  constructor(
    private readonly constraints: Constraints,
    layouts: readonly (readonly number[])[],
    private readonly preference: Float64Array,
  ) {
    const { area, cells } = constraints.table;
    this.odds = new Float64Array(area);
    this.isShot = new Uint8Array(area);
    for (const cell of constraints.required) this.isShot[cell] = 1;
    this.layouts = layouts.map((placements) => {
      const layout = { weight: weightOf(constraints, placements), cells: [] as number[], placements: [] as number[] };
      for (const placement of placements) {
        for (const cell of cells[placement]!)
          if (!this.isShot[cell] && layout.cells.push(cell)) layout.placements.push(placement);
      }
      return layout;
    });
  }

  /** The misses still to come if `cell` is shot next, summed over the layouts by their weights. */
  missesAfter(cell: number, layouts = this.layouts): number {
    const missed: Layout[] = [];
    const hit: Layout[] = [];
    let sunk: Map<number, Layout[]> | undefined;
    let misses = 0;
    this.isShot[cell] = 1;
    for (const layout of layouts) {
      const outcome = this.outcome(layout, cell);
      if (outcome === MISS) {
        misses += layout.weight;
        missed.push(layout);
      } else if (outcome === HIT) hit.push(layout);
      else if (!(sunk ??= new Map<number, Layout[]>()).get(outcome)?.push(layout)) sunk.set(outcome, [layout]);
    }
    misses += this.missesLeft(missed) + this.missesLeft(hit);
    if (sunk) for (const alike of sunk.values()) misses += this.missesLeft(alike);
    this.isShot[cell] = 0;
    return misses;
  }

  /** A miss, a hit, or the placement of the ship that sinks. */
  private outcome({ cells, placements }: Layout, cell: number): number {
    for (let at = 0; at < cells.length; at++) {
      if (cells[at] !== cell) continue;
      for (const part of this.constraints.table.cells[placements[at]!]!) if (!this.isShot[part]) return HIT;
      return placements[at]!;
    }
    return MISS;
  }

  private missesLeft(layouts: readonly Layout[]): number {
    if (layouts.length < 2) return 0;
    const { odds, isShot, preference } = this;
    let total = 0;
    odds.fill(0);
    for (const { cells, weight } of layouts) {
      total += weight;
      for (let at = 0; at < cells.length; at++) odds[cells[at]!]! += weight;
    }
    let best = -1;
    let bestScore = 0;
    for (let cell = 0; cell < odds.length; cell++) {
      if (odds[cell] === 0 || isShot[cell]) continue;
      const score = odds[cell] === total ? Infinity : odds[cell]! * preference[cell]!;
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
    return this.missesAfter(best, layouts);
  }
}
