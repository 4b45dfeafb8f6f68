import type { Bitboard } from '../squares';

// The combinatorial number system, which numbers the ways to choose some of the 32 squares.

const MOST_CHOSEN = 4;

function binomial(of: number, chosen: number): number {
  return chosen === 0 ? 1 : (binomial(of - 1, chosen - 1) * of) / chosen;
}

const BINOMIALS = Int32Array.from({ length: 32 * (MOST_CHOSEN + 1) }, (_, at) => binomial(at & 31, at >> 5));

export function combinationCount(chosen: number): number {
  return binomial(32, chosen);
}

/** A board's place among all those with as many pieces. */
export function rankOf(board: Bitboard): number {
  let rank = 0;
  for (let left = board, row = 32; left !== 0; left &= left - 1, row += 32)
    rank += BINOMIALS[row + 31 - Math.clz32(left & -left)]!;
  return rank;
}

/** Every board with this many pieces on its lowest `bits`, in the order of their ranks. */
export function combinations(chosen: number, bits = 32): Bitboard[] {
  if (chosen === 0) return [0];
  return Array.from({ length: bits }, (_, highest) =>
    combinations(chosen - 1, highest).map((lower) => lower | (1 << highest)),
  ).flat();
}
