import type { Constraints } from '../../odds/constraints';
import { hasBit, type PlacementTable } from '../../odds/placements';
import type { Tuning } from './tuning';

// A log-linear score for each cell. One feature is a small hitting set, which belief propagation approximates.

const PASSES = 8;
/** The odds against a cell, as a ratio, before any placement has sent it a message. */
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

/** Among the placements of a wounded ship if there is one, weighted by how much of the cell's odds they make up. */
function entropiesOf({ table, required }: Constraints, byPlacement: Float64Array, odds: Float64Array): Float64Array {
  const isSought = (placement: number): boolean => required.some((cell) => hasBit(table.covering[cell]!, placement));
  const sought =
    required.length === 0
      ? byPlacement
      : byPlacement.map((chance, placement) => chance && (isSought(placement) ? chance : 0));
  const surprises = table.spread(sought.map((chance) => chance && -chance * Math.log(chance)));
  return table.spread(sought).map((share, cell) => share && (surprises[cell]! + share * Math.log(share)) / odds[cell]!);
}

/** How good a shot each cell is, in no unit. */
export function scoreCells(
  constraints: Constraints,
  byPlacement: Float64Array,
  odds: Float64Array,
  tuning: Tuning,
): Float64Array {
  const { table, afloat, required } = constraints;
  const phases = afloat.at(-1)!.size === 1 ? tuning.withSizeOneShips : tuning.usual;
  const { size, cover, nextCover, halo, entropy } = phases[required.length === 0 ? 'hunting' : 'finishing'];
  const covers = [cover, nextCover].filter((weight) => weight !== 0);

  const worth = new Float64Array(byPlacement.length);
  for (const kind of afloat) {
    const factor = kind.size ** size;
    for (const placement of kind.open) worth[placement] = byPlacement[placement]! * factor;
  }
  const smallestFirst = afloat.filter((kind) => kind.size > 1).reverse();
  const features: (readonly [number, Float64Array])[] = [
    [halo, table.spread(byPlacement, table.halos)],
    [entropy, entropiesOf(constraints, byPlacement, odds)],
    ...smallestFirst
      .slice(0, covers.length)
      .map(({ open }, rank) => [covers[rank]!, hittingSetShares(table, open)] as const),
  ];
  return table
    .spread(worth)
    .map((value, cell) => value * Math.exp(features.reduce((sum, [weight, of]) => sum + weight * of[cell]!, 0)));
}
