import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random';

/** The same numbers for the same seed, on any machine. Never for anything that must be secret. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return () => uniformFloat64(generator);
}
