// The Admiral's figures. The `tune` benchmark works out which way each should move.

/** What counts in a cell's favour beside its odds. Each figure multiplies a feature of the cell in an exponent. */
interface CellFeatures {
  /** Of the ship that would be hit, as a power. Small ships take longest to find. */
  readonly size: number;
  /** Being in a small set of cells that meets every placement of the smallest ship, and of the next smallest. */
  readonly cover: number;
  readonly nextCover: number;
  /** The chance that a wreck will show the cell to be water anyway. */
  readonly halo: number;
  /** How many ways a ship could lie over the cell, as an entropy: the more, the more a miss rules out. */
  readonly entropy: number;
}

type ByPhase = Readonly<Record<'hunting' | 'finishing', CellFeatures>>;

export const BELIEFS = ['shuffled', 'habitual', 'edgeShy'] as const;
export type ByBelief<T> = Readonly<Record<(typeof BELIEFS)[number], T>>;

/** How much of a ship lies on the border and on the ring inside it, and whether it fills a corner. */
export const PLACES = ['border', 'secondRing', 'corner'] as const;

/** A wreck shows the water around it, and `sharedWater` counts the cells that more than one wreck would show. */
export type HidingFeatures = Readonly<
  Record<`${'smallest' | 'larger'}.${(typeof PLACES)[number]}` | 'sharedWater', number>
>;

export interface Tuning {
  readonly usual: ByPhase;
  /** With a ship of one cell afloat, most open water will be searched in the end: only misses beside ships are waste. */
  readonly withSizeOneShips: ByPhase;
  readonly priors: ByBelief<number>;
  /** How freely it draws its first aims: at 0 it takes the best, and at 1 each as often as its worth says. */
  readonly temperatures: Readonly<Record<'shot' | 'volley', number>>;
  readonly hiding: HidingFeatures;
}

export const TUNED: Tuning = {
  usual: {
    hunting: { size: -0.3, cover: 0.7, nextCover: 0.2, halo: -0.35, entropy: 0.15 },
    finishing: { size: 0, cover: 0.3, nextCover: 0, halo: -0.2, entropy: 0.5 },
  },
  withSizeOneShips: {
    hunting: { size: 0, cover: 0.55, nextCover: 0.2, halo: -2.3, entropy: 0.1 },
    finishing: { size: 0, cover: 0, nextCover: 0, halo: -0.6, entropy: 0.3 },
  },
  priors: { shuffled: 0.58, habitual: 0.39, edgeShy: 0.03 },
  temperatures: { shot: 0.07, volley: 0.4 },
  hiding: {
    'smallest.border': 0.2,
    'smallest.secondRing': 0.2,
    'smallest.corner': 0.4,
    'larger.border': 0.75,
    'larger.secondRing': 0.5,
    'larger.corner': 0.3,
    sharedWater: 0.11,
  },
};
