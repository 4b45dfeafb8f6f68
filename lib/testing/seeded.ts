import type { SearchContext } from '../bot';
import { seeded } from '../seeded';

export { seeded };

/** Runs out after it has been asked `checks` times, so that no test depends on the clock. */
export function seededContext(seed: number, checks = Infinity): SearchContext {
  let asked = 0;
  return { random: seeded(seed), spent: () => asked++ / checks };
}
