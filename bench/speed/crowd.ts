import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seeded } from '@/lib/testing/seeded';
import { percentile, progress, rounded } from '../report';
import type { Options } from '../runner';
import { serve, type Served, serveWardroom } from '../serving';
import type { BenchClient, OpenGame } from './client';
import { fireRound, inParallel } from './load';
import { openRelayGame, openWardroomGame, type WardroomClient } from './socket-clients';

const GAMES = 5_000;
const ROUND_MS = 10_000;
const LATE_MS = 100;

/** A full collection in the driver is counted as the server's delay. This puts it off for about 90 s. */
function postponeCollection(): void {
  for (const flag of ['--expose-gc', '--heap-growing-percent=1000']) setFlagsFromString(flag);
  runInNewContext('gc()');
}

async function measure(
  server: Served,
  open: OpenGame,
  rounds: number,
): Promise<Record<'p50' | 'p95' | 'p99' | 'percentLate' | 'megabytes' | 'cores', number>> {
  const step = progress('games opened', GAMES);
  const clients: (BenchClient & Partial<WardroomClient>)[] = (
    await inParallel(GAMES, () => open([server.url, server.url]).finally(step))
  ).flat();
  postponeCollection();
  const random = seeded(1);
  const waits: number[] = [];
  const [before, start] = [await server.usage(), performance.now()];
  const until = (round: number, share: number): Promise<void> =>
    pause(start + (round - 1 + share) * ROUND_MS - performance.now());
  let resident = 0;
  const watching = setInterval(
    () => void server.usage().then(({ residentBytes }) => (resident = Math.max(resident, residentBytes))),
    1_000,
  );

  await Promise.all(
    clients.map(async (client) => {
      const firesAt = random();
      for (let round = 1; round <= rounds; round++) {
        await until(round, firesAt);
        waits.push(await fireRound(client, round));
        if (round === 1) client.keepChecking?.();
      }
    }),
  );
  clearInterval(watching);
  const cores = ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1_000 / (performance.now() - start);
  await server.stop();
  for (const client of clients) client.leave();
  return {
    p50: rounded(percentile(waits, 50)),
    p95: rounded(percentile(waits, 95)),
    p99: rounded(percentile(waits, 99)),
    percentLate: rounded((100 * waits.filter((wait) => wait > LATE_MS).length) / waits.length),
    megabytes: rounded(resident / 1e6),
    cores: rounded(cores),
  };
}

/** Wardroom's players also ask whether they are behind, as its pages do. */
export async function benchCrowd({ full }: Options): Promise<void> {
  const rounds = full ? 30 : 6;
  const wardroom = await measure(await serveWardroom(), openWardroomGame, rounds);
  const relay = await measure(await serve('.dev/bench/relay.js'), openRelayGame, rounds);
  console.table({
    relay,
    wardroom,
    ratio: Object.fromEntries(
      Object.entries(wardroom).map(([name, figure]) => [name, rounded(figure / relay[name as keyof typeof relay])]),
    ),
  });
}
