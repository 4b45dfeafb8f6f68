import { hasBit } from '../../odds/bits';
import type { Evidence } from '../../odds/evidence';
import { coverShares } from './cover';

/** What counts in a cell's favour beside its odds. Each figure multiplies a feature of the cell in an exponent. */
interface Leanings {
  /** Of the ship that would be hit, as a power. Small ships take longest to find. */
  readonly size: number;
  /** Being in a small set of cells that meets every berth of the smallest ship, and of the next smallest. */
  readonly covers: readonly number[];
  /** The chance that a wreck will show the cell to be water anyway. */
  readonly halo: number;
  /** How many ways a ship could lie over the cell, as an entropy: the more, the more a miss rules out. */
  readonly doubt: number;
}

type Moods = Readonly<Record<'hunting' | 'finishing', Leanings>>;

// Tuned by self-play, as docs/computer.md tells.
const USUAL: Moods = {
  hunting: { size: -0.3, covers: [0.7, 0.2], halo: -0.35, doubt: 0.15 },
  finishing: { size: 0, covers: [0.3], halo: -0.2, doubt: 0.5 },
};
/** With a ship of one cell afloat, most open water will be searched in the end: only misses beside ships are waste. */
const WITH_SPECKS: Moods = {
  hunting: { size: 0, covers: [0.55, 0.2], halo: -2.3, doubt: 0.1 },
  finishing: { size: 0, covers: [], halo: -0.6, doubt: 0.3 },
};

/** Among the berths of a wounded ship if there is one, weighted by how much of the cell's odds they make up. */
function doubtsOf({ berths, required }: Evidence, byBerth: Float64Array, odds: Float64Array): Float64Array {
  const isSought = (berth: number): boolean => required.some((cell) => hasBit(berths.covering[cell]!, berth));
  const sought =
    required.length === 0 ? byBerth : byBerth.map((chance, berth) => chance && (isSought(berth) ? chance : 0));
  const surprises = berths.spread(sought.map((chance) => chance && -chance * Math.log(chance)));
  return berths
    .spread(sought)
    .map((share, cell) => share && (surprises[cell]! + share * Math.log(share)) / odds[cell]!);
}

/** How good a shot each cell is, in no unit. */
export function appraise(evidence: Evidence, byBerth: Float64Array, odds: Float64Array): Float64Array {
  const { berths, afloat, required } = evidence;
  const moods = afloat.at(-1)!.size === 1 ? WITH_SPECKS : USUAL;
  const { size, covers, halo, doubt } = moods[required.length === 0 ? 'hunting' : 'finishing'];

  const worth = new Float64Array(byBerth.length);
  for (const kind of afloat) {
    const factor = kind.size ** size;
    for (const berth of kind.open) worth[berth] = byBerth[berth]! * factor;
  }
  const smallestFirst = afloat.filter((kind) => kind.size > 1).reverse();
  const features: (readonly [number, Float64Array])[] = [
    [halo, berths.spread(byBerth, berths.halos)],
    [doubt, doubtsOf(evidence, byBerth, odds)],
    ...smallestFirst
      .slice(0, covers.length)
      .map(({ open }, rank) => [covers[rank]!, coverShares(berths, open)] as const),
  ];
  return berths
    .spread(worth)
    .map((value, cell) => value * Math.exp(features.reduce((sum, [weight, of]) => sum + weight * of[cell]!, 0)));
}
