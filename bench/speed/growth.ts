import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { shipAt } from '@/lib/battleship/ship';
import { DATABASE_FILE } from '@/server/store/sqlite';
import { call } from '@/server/testing/api-client';
import { progress, rounded } from '../report';
import type { Options } from '../runner';
import { scratchFolder, type Served, serveWardroom } from '../serving';
import { FLEET } from './client';
import { closedLoop, inParallel, usageOf } from './load';
import { openWardroomGame } from './socket-clients';

const STORED = [10_000, 100_000];
const READS = 300;
const GAMES_PER_SAMPLE = 4_000;
const POND = { width: 5, height: 5, ships: [[2, 1]] };
const POND_FLEET = [{ x: 0, y: 0, size: 2, vertical: false }];

/** Copies the first game at that stage under random ids, with its log. */
export function fill(dataDir: string, games: number, stage = 'finished'): void {
  const database = new Database(join(dataDir, DATABASE_FILE));
  const columnsOf = (table: string, but: string): string =>
    database
      .prepare<[string, string], string>('SELECT name FROM pragma_table_info(?) WHERE name != ?')
      .pluck()
      .all(table, but)
      .map((name) => `"${name}"`)
      .join();
  const [summary, entry] = [columnsOf('Game', 'id'), columnsOf('LogEntry', 'gameId')];
  database.exec(`
    PRAGMA cache_size = -1000000;
    BEGIN;
    CREATE TEMP TABLE model AS SELECT id AS original FROM Game WHERE stage = '${stage}' ORDER BY createdAt LIMIT 1;
    CREATE TEMP TABLE copies AS WITH RECURSIVE counted(n) AS (SELECT count(*) + 1 FROM Game UNION ALL SELECT n + 1 FROM counted WHERE n < ${games})
      SELECT lower(hex(randomblob(7))) AS copy FROM counted;
    INSERT INTO Game (id, ${summary}) SELECT copy, ${summary} FROM copies, model, Game WHERE id = original;
    INSERT INTO LogEntry (gameId, ${entry}) SELECT copy, ${entry} FROM copies, model, LogEntry WHERE gameId = original;
    COMMIT;`);
  database.close();
}

async function costsOn(server: Served): Promise<Record<string, number>> {
  async function costOfReading(path: string): Promise<number> {
    const read = (): Promise<unknown> => inParallel(READS, () => call(server.url, path), 1);
    await read();
    const before = await usageOf([server], 'cpuMicroseconds');
    await read();
    return ((await usageOf([server], 'cpuMicroseconds')) - before) / READS;
  }
  async function costOfAShot(): Promise<number> {
    const clients = (await inParallel(100, () => openWardroomGame([server.url, server.url]))).flat();
    const { cpuPerShot } = await closedLoop([server], clients);
    for (const client of clients) client.leave();
    return cpuPerShot;
  }
  await costOfAShot();
  const shot = await costOfAShot();
  await inParallel(20, () => call(server.url, '/games', { name: 'Ada', public: true }));
  return {
    shot,
    lobby: await costOfReading('/games'),
    stats: (await costOfReading('/stats/rulesets')) + (await costOfReading('/stats/placements')),
  };
}

/** The CPU for a shot, the lobby and the statistics, by how many games are stored. */
export async function benchGrowth(): Promise<void> {
  const DATA_DIR = scratchFolder();
  const first = await serveWardroom({ DATA_DIR });
  const clients = await openWardroomGame([first.url, first.url]);
  const cells = FLEET.flatMap(shipAt);
  for (const [index, cell] of cells.entries())
    await Promise.all(clients.map((client) => client.fire({ round: index + 1, ...cell })));
  await first.stop('SIGTERM');

  const costs: Record<string, number>[] = [];
  for (const games of STORED) {
    console.error(`${games} games`);
    fill(DATA_DIR, games);
    const server = await serveWardroom({ DATA_DIR });
    costs.push(await costsOn(server));
    await server.stop('SIGTERM');
  }
  const [few = {}, many = {}] = costs;
  console.table(
    Object.entries(few).map(([what, cost]) => ({
      what,
      'CPU µs at 10,000': rounded(cost),
      'at 100,000': rounded(many[what] ?? NaN),
      ratio: rounded((many[what] ?? NaN) / cost),
    })),
  );
}

/** One process's memory, as short games are played on it one after another. */
export async function benchLeaks({ full }: Options): Promise<void> {
  const samples = full ? 9 : 5;
  const PRESETS_FILE = join(scratchFolder(), 'presets.json');
  writeFileSync(PRESETS_FILE, JSON.stringify([{ id: 'standard', name: 'Pond', ruleset: POND }]));
  const { url, usage, stop } = await serveWardroom({ PRESETS_FILE });
  const step = progress('games played', samples * GAMES_PER_SAMPLE);
  const rows = [];
  for (let sample = 1; sample <= samples; sample++) {
    await inParallel(
      GAMES_PER_SAMPLE,
      async () => {
        const clients = await openWardroomGame([url, url], 'standard', POND_FLEET);
        for (const round of [1, 2])
          await Promise.all(
            clients.map((client) => client.reach(round).then(() => client.fire({ round, x: round - 1, y: 0 }))),
          );
        for (const client of clients) client.leave();
        step();
      },
      50,
    );
    const { heapBytes, residentBytes } = await usage({ collectsGarbage: true });
    rows.push({
      games: sample * GAMES_PER_SAMPLE,
      'heap MB': rounded(heapBytes / 1e6),
      'resident MB': rounded(residentBytes / 1e6),
    });
  }
  console.table(rows);
  await stop();
}
