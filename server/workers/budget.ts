import { randomInt } from 'node:crypto';
import type { Budget } from '@/lib/budget';

const SEARCH_MS = 2_000;
const RANDOM_RANGE = 2 ** 47;

/** The real clock, from now, and the system's secure generator. */
export function budget(milliseconds = SEARCH_MS): Budget {
  const start = performance.now();
  return {
    random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
    spent: () => (performance.now() - start) / milliseconds,
  };
}
