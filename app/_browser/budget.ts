import type { Budget } from '@/lib/budget';

/** For a search that runs in a web worker, and whose chance need not be secure. */
export function browserBudget(milliseconds: number): Budget {
  const start = performance.now();
  return { random: Math.random, spent: () => (performance.now() - start) / milliseconds };
}
