import type { SearchContext } from '@/lib/budget';
import { secureRandom } from '../secure-random';

const SEARCH_MS = 2_000;

/** The real clock, from now, and the system's secure generator. */
export function serverContext(milliseconds = SEARCH_MS): SearchContext {
  const start = performance.now();
  return {
    random: secureRandom,
    spent: () => (performance.now() - start) / milliseconds,
  };
}
