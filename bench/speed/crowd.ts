import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seeded } from '@/lib/testing/seeded';
import { percentile, progress, rounded } from '../report';
import type { Options } from '../runner';
import { serve, type Served, serveWardroom } from '../serving';
import { type BenchClient, type OpenGame, ROUNDS } from './client';
import { fireRound, inParallel } from './load';
import { openRelayGame, openWardroomGame, type WardroomClient } from './socket-clients';

const GAMES = 5_000;
const ROUND_MS = 10_000;
const LATE_MS = 100;

type Pair = (BenchClient & Partial<WardroomClient>)[];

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
  const random = seeded(1);
  const openGame = (): Promise<Pair> => open([server.url, server.url]);
  // The games are at every stage, so that they end at a steady rate.
  const tables = await inParallel(
    GAMES,
    async (index) => {
      const [clients, played] = [await openGame(), index % ROUNDS];
      for (let round = 1; round <= played; round++)
        await Promise.all(clients.map((client) => fireRound(client, round)));
      step();
      return { clients, played };
    },
    200,
  );
  postponeCollection();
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
    tables.map(async (table) => {
      const firesAt = [random(), random()];
      for (let round = 1; round <= rounds; round++) {
        table.played++;
        await Promise.all(
          table.clients.map(async (client, seat) => {
            await until(round, firesAt[seat] ?? 0);
            waits.push(await fireRound(client, table.played));
            if (round === 1 || table.played === 1) client.keepChecking?.();
          }),
        );
        if (table.played < ROUNDS) continue;
        for (const client of table.clients) client.leave();
        Object.assign(table, { clients: await openGame(), played: 0 });
      }
    }),
  );
  clearInterval(watching);
  const cores = ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / 1_000 / (performance.now() - start);
  await server.stop();
  for (const client of tables.flatMap(({ clients }) => clients)) client.leave();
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
