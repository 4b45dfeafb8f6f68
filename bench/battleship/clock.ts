import type { SearchContext } from '@/lib/budget';
import { seeded } from '@/lib/testing/seeded';
import { serverContext } from '@/server/workers/budget';

/** The time that the server would allow, with seeded randomness. */
export function timedSeededContext(seed: number): SearchContext {
  return { ...serverContext(), random: seeded(seed) };
}
