import { range } from '@/lib/arrays';
import type { Served } from '../serving';
import { type BenchClient, ROUNDS, SHOTS } from './client';

const OPENED_AT_ONCE = 20;

/** Runs `count` jobs, a few at a time. */
export async function inParallel<T>(
  count: number,
  job: (index: number) => Promise<T>,
  atOnce = OPENED_AT_ONCE,
): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  await Promise.all(
    range(atOnce).map(async () => {
      for (let index = next++; index < count; index = next++) results[index] = await job(index);
    }),
  );
  return results;
}

export async function usageOf(
  servers: readonly Served[],
  figure: 'cpuMicroseconds' | 'heapBytes',
  collectsGarbage = false,
): Promise<number> {
  const usages = await Promise.all(servers.map(({ usage }) => usage({ collectsGarbage })));
  return usages.reduce((sum, usage) => sum + usage[figure], 0);
}

/** Gives the milliseconds from the shot to its acknowledgement. */
export async function fireRound(client: BenchClient, round: number): Promise<number> {
  await client.reach(round);
  const start = performance.now();
  await client.fire({ round, x: 0, y: 0, ...SHOTS[round - 1] });
  return performance.now() - start;
}

export interface LoopResult {
  readonly cpuPerShot: number;
  readonly shotsASecond: number;
  readonly waits: readonly number[];
}

/** Each player fires as soon as a round opens, to the end of the game. */
export async function closedLoop(servers: readonly Served[], clients: readonly BenchClient[]): Promise<LoopResult> {
  const [cpu, start] = [await usageOf(servers, 'cpuMicroseconds'), performance.now()];
  const waits: number[] = [];
  await Promise.all(
    clients.map(async (client) => {
      for (let round = 1; round <= ROUNDS; round++) waits.push(await fireRound(client, round));
    }),
  );
  const seconds = (performance.now() - start) / 1_000;
  return {
    cpuPerShot: ((await usageOf(servers, 'cpuMicroseconds')) - cpu) / waits.length,
    shotsASecond: waits.length / seconds,
    waits,
  };
}
