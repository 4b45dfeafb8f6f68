import { setTimeout } from 'node:timers/promises';
import type { Credentials, Overview } from '@/lib/protocol/room';
import { call } from '@/server/testing/api-client';
import { percentile, rounded } from './report';
import { scratchFolder, type Served, serveWardroom } from './serving';
import { fill } from './speed/growth';
import { inParallel } from './speed/load';

const WAITING_GAMES = 100_000;
/** Long enough for two rounds of maintenance. */
const IDLE_MS = 130_000;
const SETTLING_MS = 30_000;
const METRICS_TOKEN = 'for-this-benchmark';
const FLAGS = 500;
const CLOCK = { initial: 10, increment: 0 };
/** What that clock's lag allowance is at first. */
const ALLOWANCE_MS = 570;

/** A game of checkers in which both have moved. */
async function begin({ url }: Served, more: object): Promise<string> {
  const owner = await call<Credentials>(url, '/games', { name: 'Ada', rules: 'checkers', ...more });
  const player = await call<Credentials>(url, `/games/${owner.game}/connect/player`, { name: 'Grace' });
  await call(url, `/games/${owner.game}/${owner.session}/move`, { move: '11-15' });
  await call(url, `/games/${owner.game}/${player.session}/move`, { move: '22-18' });
  return owner.game;
}

async function idleCostOf(games: number): Promise<object> {
  const DATA_DIR = scratchFolder();
  const first = await serveWardroom({ DATA_DIR });
  if (games > 0) await begin(first, { days: 3, public: true });
  await first.stop('SIGTERM');
  if (games > 0) fill(DATA_DIR, games, 'playing');
  const server = await serveWardroom({ DATA_DIR, METRICS_TOKEN });
  await server.usage({ stopsWatching: true });
  await setTimeout(SETTLING_MS);
  const before = await server.usage();
  await setTimeout(IDLE_MS);
  const after = await server.usage();
  const metrics = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  const [, inMemory] = /^wardroom_rooms (\d+)/m.exec(await metrics.text()) ?? [];
  await server.stop();
  const share = (after.cpuMicroseconds - before.cpuMicroseconds) / (IDLE_MS * 1_000);
  return {
    games,
    '% of a core': rounded(100 * share),
    'in memory': Number(inMemory),
    MB: rounded(after.residentBytes / 1e6),
  };
}

/** How long after the lag allowance ends each game is ended. Nobody is connected, or asks, until all have. */
async function latenessOfFlags(): Promise<object> {
  const server = await serveWardroom();
  const overviewOf = (game: string): Promise<Overview> => call(server.url, `/games/${game}`);
  const begun = await inParallel(FLAGS, async () => overviewOf(await begin(server, { clock: CLOCK })));
  await setTimeout(CLOCK.initial * 1_000 + 3_000);
  const late = [];
  for (const { game, deadline } of begun) {
    const { ending, since } = await overviewOf(game);
    if (ending !== 'timeout') throw new Error(`Game ${game} has not ended on time`);
    late.push(since - (deadline ?? NaN) - ALLOWANCE_MS);
  }
  await server.stop();
  return { flags: FLAGS, 'least, ms': Math.min(...late), p50: percentile(late, 50), most: Math.max(...late) };
}

export async function benchTime(): Promise<void> {
  console.table([await latenessOfFlags()]);
  console.table(await Promise.all([0, WAITING_GAMES].map(idleCostOf)));
}
