import type { Budget } from '@/lib/budget';
import { seeded } from '@/lib/testing/seeded';
import { budget } from '@/server/workers/budget';

/** The time that the server would allow, with seeded randomness. */
export function onTheClock(seed: number): Budget {
  return { ...budget(), random: seeded(seed) };
}
