import { execSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { range } from '@/lib/arrays';
import { messageOf } from '@/server/runtime/errors';
import { throwawayPostgresql } from '@/server/testing/postgresql';
import { mean, percentile, rounded } from '../report';
import type { Options } from '../runner';
import { serve, type Served, serveWardroom } from '../serving';
import type { BenchClient, OpenGame } from './client';
import { closedLoop, inParallel, type LoopResult, usageOf } from './load';
import { openRelayGame, openWardroomGame } from './socket-clients';

const GAMES = 200;
const GAMES_FOR_MEMORY = 500;
const PEERS = 'bench/peers';

interface ServerUnderTest {
  readonly start: () => Promise<Served[]>;
  readonly open: OpenGame;
}

/** They have a package of their own, so that nobody installs them who does not run this. */
async function preparePeers(): Promise<(name: string) => ServerUnderTest> {
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error && npx --no -- tsc', {
    cwd: PEERS,
    stdio: 'inherit',
  });
  const outdir = `${PEERS}/dist`;
  await build({
    entryPoints: [`${PEERS}/*-server.ts`, `${PEERS}/*-client.ts`],
    outdir,
    bundle: true,
    packages: 'external',
    platform: 'node',
    outExtension: { '.js': '.cjs' },
  });
  const load = createRequire(`${process.cwd()}/`);
  return (name) => ({
    start: async () => [await serve(`${outdir}/${name}-server.cjs`, { NODE_ENV: 'production' })],
    open: (load(`./${outdir}/${name}-client.cjs`) as { openGame: OpenGame }).openGame,
  });
}

async function measure(
  { start, open }: ServerUnderTest,
  runs: number,
): Promise<LoopResult & { bytesAConnection: number }> {
  const servers = await start();
  const urls = [servers[0]?.url ?? '', servers.at(-1)?.url ?? ''] as const;
  const seat = async (games: number): Promise<BenchClient[]> => (await inParallel(games, () => open(urls))).flat();
  const few = await seat(10);
  const before = await usageOf(servers, 'heapBytes', true);
  const idle = await seat(GAMES_FOR_MEMORY);
  const bytesAConnection = ((await usageOf(servers, 'heapBytes', true)) - before) / idle.length;
  for (const client of [...few, ...idle]) client.leave();

  const figures: LoopResult[] = [];
  // The first run only warms the code up.
  for (let run = 0; run <= runs; run++) {
    const clients = await seat(GAMES);
    figures.push(await closedLoop(servers, clients));
    for (const client of clients) client.leave();
  }
  figures.shift();

  await Promise.all(servers.map(({ stop }) => stop()));
  const meanOf = (figure: 'cpuPerShot' | 'shotsASecond'): number => mean(figures.map((run) => run[figure]));
  return {
    cpuPerShot: meanOf('cpuPerShot'),
    shotsASecond: meanOf('shotsASecond'),
    waits: figures.flatMap(({ waits }) => waits),
    bytesAConnection,
  };
}

export async function benchSpeed({ full, baseline }: Options): Promise<void> {
  const peer = await preparePeers();
  const database = await throwawayPostgresql().catch((error: unknown) =>
    console.error(`Left out: ${messageOf(error)}`),
  );
  const wardroom = (processes: number, environment = {}, folder?: string): ServerUnderTest => ({
    start: () => Promise.all(range(processes).map(() => serveWardroom(environment, folder))),
    open: openWardroomGame,
  });
  const servers: Record<string, ServerUnderTest> = {
    relay: { start: async () => [await serve('.dev/bench/relay.js')], open: openRelayGame },
    Colyseus: peer('colyseus'),
    'boardgame.io': peer('boardgame'),
    ...(baseline && { 'The baseline, SQLite': wardroom(1, {}, resolve(baseline)) }),
    'Wardroom, SQLite': wardroom(1),
    ...(database && {
      'Wardroom, PostgreSQL': wardroom(1, { DATABASE_URL: database.url }),
      'Wardroom, PostgreSQL, two processes': wardroom(2, { DATABASE_URL: database.url }),
    }),
  };

  const rows: Record<string, object> = {};
  let ceiling: number | undefined;
  for (const [name, server] of Object.entries(servers)) {
    const { cpuPerShot, shotsASecond, waits, bytesAConnection } = await measure(server, full ? 15 : 4);
    ceiling ??= cpuPerShot;
    const figures = {
      'CPU µs a shot': cpuPerShot,
      'times the relay': cpuPerShot / ceiling,
      'shots/s': shotsASecond,
      'p50 ms': percentile(waits, 50),
      'p99 ms': percentile(waits, 99),
      'kB a connection': bytesAConnection / 1_000,
    };
    rows[name] = Object.fromEntries(Object.entries(figures).map(([label, figure]) => [label, rounded(figure)]));
    console.error(`${name}: ${rounded(cpuPerShot)} µs a shot`);
  }
  console.table(rows);
  await database?.dispose();
}
