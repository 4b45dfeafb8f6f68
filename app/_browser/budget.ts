import type { SearchContext } from '@/lib/budget';

/** For a search that runs in a web worker, and whose chance need not be secure. */
export function browserContext(milliseconds: number): SearchContext {
  const start = performance.now();
  return { random: Math.random, spent: () => (performance.now() - start) / milliseconds };
}
