import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { THREAD_LIMITS } from '@/server/workers/thread-limits';
import type * as jobs from './jobs';
import { progress } from './progress';

type Jobs = typeof jobs;

/** Runs one job for each input, on every core or on `threads` of them. */
export async function runAll<Name extends keyof Jobs>(
  label: string,
  name: Name,
  inputs: readonly Parameters<Jobs[Name]>[0][],
  threads = availableParallelism(),
): Promise<Awaited<ReturnType<Jobs[Name]>>[]> {
  const pool = new Piscina({
    filename: new URL('jobs.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    ...THREAD_LIMITS,
  });
  const step = progress(label, inputs.length);
  const runs = inputs.map(
    (input) => pool.run(input, { name }).finally(step) as Promise<Awaited<ReturnType<Jobs[Name]>>>,
  );
  return Promise.all(runs).finally(() => pool.destroy());
}
