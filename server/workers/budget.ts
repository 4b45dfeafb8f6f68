import type { Budget } from '@/lib/budget';
import { secureRandom } from '../secure-random';

const SEARCH_MS = 2_000;

/** The real clock, from now, and the system's secure generator. */
export function budget(milliseconds = SEARCH_MS): Budget {
  const start = performance.now();
  return {
    random: secureRandom,
    spent: () => (performance.now() - start) / milliseconds,
  };
}
