import type { PlacementTable } from '../../odds/berths';

const PASSES = 8;
/** The odds against a cell, as a ratio, before any placement has pleaded for it. */
const PRIOR_ODDS = 5;
/** The share of the placements that the set may leave unmet. */
const SLACK = 0.1;

/**
 * How likely each cell is to belong to a small set of cells that meets every one of these placements. Finding the smallest
 * is hard, so this passes beliefs between cells and placements; it falls in with whatever lattice the misses have begun.
 */
export function hittingSetShares({ cells, area }: PlacementTable, open: readonly number[]): Float64Array {
  const size = cells[open[0]!]!.length;
  const against = new Float64Array(area).fill(PRIOR_ODDS);
  /** The factor by which each placement has lowered the odds against each of its cells. */
  const messages = new Float64Array(open.length * size).fill(1);
  const leftOut = new Float64Array(size);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let index = 0; index < open.length; index++) {
      const placement = cells[open[index]!]!;
      let unmet = 1;
      for (let part = 0; part < size; part++) {
        const ratio = (against[placement[part]!]! /= messages[index * size + part]!);
        unmet *= leftOut[part] = ratio / (1 + ratio);
      }
      for (let part = 0; part < size; part++) {
        against[placement[part]!]! *= messages[index * size + part] = 1 - ((1 - SLACK) * unmet) / leftOut[part]!;
      }
    }
  }
  return against.map((ratio) => 1 / (1 + ratio));
}
