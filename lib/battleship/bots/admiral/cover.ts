import type { Berths } from '../../odds/berths';

const PASSES = 8;
/** The odds against a cell, as a ratio, before any berth has pleaded for it. */
const RELUCTANCE = 5;
/** The share of the berths that the set may leave unmet. */
const SLACK = 0.1;

/**
 * How likely each cell is to belong to a small set of cells that meets every one of these berths. Finding the smallest
 * is hard, so this passes beliefs between cells and berths; it falls in with whatever lattice the misses have begun.
 */
export function coverShares({ cells, area }: Berths, open: readonly number[]): Float64Array {
  const size = cells[open[0]!]!.length;
  const against = new Float64Array(area).fill(RELUCTANCE);
  /** The factor by which each berth has lowered the odds against each of its cells. */
  const pleas = new Float64Array(open.length * size).fill(1);
  const leftOut = new Float64Array(size);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let index = 0; index < open.length; index++) {
      const berth = cells[open[index]!]!;
      let unmet = 1;
      for (let part = 0; part < size; part++) {
        const ratio = (against[berth[part]!]! /= pleas[index * size + part]!);
        unmet *= leftOut[part] = ratio / (1 + ratio);
      }
      for (let part = 0; part < size; part++) {
        against[berth[part]!]! *= pleas[index * size + part] = 1 - ((1 - SLACK) * unmet) / leftOut[part]!;
      }
    }
  }
  return against.map((ratio) => 1 / (1 + ratio));
}
