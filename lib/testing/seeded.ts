import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { SearchContext } from '../bot';
import type { Random } from '../random';

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Runs out after it has been asked `checks` times, so that no test depends on the clock. */
export function seededContext(seed: number, checks = Infinity): SearchContext {
  let asked = 0;
  return { random: seeded(seed), spent: () => asked++ / checks };
}
