import type { Constraints } from '../../odds/constraints';
import { hasBit, type PlacementTable } from '../../odds/placements';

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

/** What counts in a cell's favour beside its odds. Each figure multiplies a feature of the cell in an exponent. */
interface FeatureWeights {
  /** Of the ship that would be hit, as a power. Small ships take longest to find. */
  readonly size: number;
  /** Being in a small set of cells that meets every placement of the smallest ship, and of the next smallest. */
  readonly covers: readonly number[];
  /** The chance that a wreck will show the cell to be water anyway. */
  readonly halo: number;
  /** How many ways a ship could lie over the cell, as an entropy: the more, the more a miss rules out. */
  readonly entropy: number;
}

type WeightsByPhase = Readonly<Record<'hunting' | 'finishing', FeatureWeights>>;

// Tuned by self-play, as docs/computer.md tells.
const USUAL: WeightsByPhase = {
  hunting: { size: -0.3, covers: [0.7, 0.2], halo: -0.35, entropy: 0.15 },
  finishing: { size: 0, covers: [0.3], halo: -0.2, entropy: 0.5 },
};
/** With a ship of one cell afloat, most open water will be searched in the end: only misses beside ships are waste. */
const WITH_SIZE_ONE_SHIPS: WeightsByPhase = {
  hunting: { size: 0, covers: [0.55, 0.2], halo: -2.3, entropy: 0.1 },
  finishing: { size: 0, covers: [], halo: -0.6, entropy: 0.3 },
};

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
export function scoreCells(constraints: Constraints, byPlacement: Float64Array, odds: Float64Array): Float64Array {
  const { table, afloat, required } = constraints;
  const phases = afloat.at(-1)!.size === 1 ? WITH_SIZE_ONE_SHIPS : USUAL;
  const { size, covers, halo, entropy } = phases[required.length === 0 ? 'hunting' : 'finishing'];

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
