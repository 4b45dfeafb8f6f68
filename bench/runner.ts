import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { THREAD_LIMITS } from '@/server/workers/workers';
import { progress } from './report';
import type { VariantId } from '@/lib/checkers/variants';

export interface Options {
  readonly full: boolean;
  readonly data?: string;
  readonly write: boolean;
  readonly baseline?: string;
  readonly people?: number;
  readonly only?: string;
  readonly engine?: string;
  readonly ms?: number;
  readonly sequential: boolean;
  readonly variant: VariantId;
}

/** Runs a job once for each input, on every core or on `threads` of them. The job is given under the name that jobs.ts exports it by. */
export async function runAll<Input, Output>(
  label: string,
  job: Readonly<Record<string, (input: Input) => Output>>,
  inputs: readonly NoInfer<Input>[],
  threads = availableParallelism(),
): Promise<Awaited<Output>[]> {
  const [name] = Object.keys(job);
  const pool = new Piscina({
    filename: new URL('jobs.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    ...THREAD_LIMITS,
  });
  const step = progress(label, inputs.length);
  const runs = inputs.map((input) => pool.run(input, { name }).finally(step) as Promise<Awaited<Output>>);
  return Promise.all(runs).finally(() => pool.destroy());
}
