import { join } from 'node:path';
import Database from 'better-sqlite3';
import { range } from '@/lib/arrays';
import { utcDateAt } from '@/lib/calendar';
import type { PlayerToken } from '@/lib/protocol/account';
import { HUNT_STATISTICS } from '@/lib/room/hunt';
import { EXPECTED_DRIFT, simulatedGames } from '@/lib/testing/rated-games';
import { DATABASE_FILE } from '@/server/store/sqlite';
import { call } from '@/server/testing/api-client';
import { percentile, rounded } from './report';
import { scratchFolder, type Served, serveWardroom } from './serving';
import { inParallel, usageOf } from './speed/load';

const PLAYERS = [10_000, 100_000] as const;
const HUNTERS = [10, 10_000] as const;
const RESULTS_EACH = 10;
const GAMES_UNDER_WAY = 5;
const [READS, ROUNDS] = [300, 5];

export function benchRatings(): void {
  for (const drift of [0, EXPECTED_DRIFT]) {
    const { bands, covered } = simulatedGames(5_000, 500_000, drift);
    console.log(
      `Strength drifts ${rounded(drift)} a game. ${rounded(100 * covered)}% end within two deviations of it.`,
    );
    console.table(
      bands.map(({ predicted, scored, games }) => ({ predicted: rounded(predicted), scored: rounded(scored), games })),
    );
  }
}

/** Adds players who are all on the leaderboard, each with ranked results against others, in the order that time would give. */
function fill(dataDir: string, players: number): string[] {
  const database = new Database(join(dataDir, DATABASE_FILE));
  const time = (shift: string): string => `strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now', ${shift})`;
  const counted = (count: number): string =>
    `WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ${count})`;
  database.exec(`
    PRAGMA cache_size = -1000000;
    PRAGMA foreign_keys = OFF;
    BEGIN;
    CREATE TEMP TABLE people (n INTEGER PRIMARY KEY, id TEXT);
    ${counted(players)} INSERT INTO people SELECT n, lower(hex(randomblob(7))) FROM counted;
    CREATE TEMP TABLE games AS ${counted(RESULTS_EACH)}
      SELECT counted.n AS number, one.id AS own, other.id AS opponent, lower(hex(randomblob(7))) AS game,
        ${time(`(counted.n - ${RESULTS_EACH}) || ' days'`)} AS endedAt
      FROM counted, people AS one JOIN people AS other ON other.n = 1 + (one.n + counted.n) % ${players};
    INSERT INTO Player SELECT id, 'Player ' || n, 0, 0, ${time("'-1 year'")}, NULL FROM people;
    INSERT INTO Device SELECT id, id, hex(randomblob(32)), '', ${time("'-1 year'")}, ${time("'-1 day'")} FROM people;
    INSERT INTO Rating SELECT id, 'battleship', 1500 + random() % 50000 / 100.0, 80, 0.09, ${RESULTS_EACH},
      ${time("'-1 day'")}, 'battleship', ${time("'+20 days'")} FROM people;
    INSERT INTO Result SELECT own, endedAt, game, 'owner', opponent, NULL, 'battleship', 'standard',
      iif(number % 2, 'win', 'defeat'), 'sunk', 'public', 1, 'battleship', 0, 0.8, NULL FROM games;
    INSERT INTO RatingChange SELECT own, 'battleship', number, game, endedAt, 1500, 1510, 80 FROM games;
    INSERT INTO Membership SELECT own, game, 'past' FROM games;
    COMMIT;`);
  const sample = database.prepare<[], string>(`SELECT id FROM people ORDER BY random() LIMIT ${READS * (ROUNDS + 1)}`);
  const ids = sample.pluck().all();
  database.close();
  return ids;
}

interface Site {
  readonly server: Served;
  /** By name, a request that checks its reply. Each profile is read once, so that no cache has it. */
  readonly reads: Readonly<Record<string, () => Promise<unknown>>>;
}

async function siteWith(players: number): Promise<Site> {
  console.error(`${players} players`);
  const DATA_DIR = scratchFolder();
  await (await serveWardroom({ DATA_DIR })).stop('SIGTERM');
  const ids = fill(DATA_DIR, players);
  const server = await serveWardroom({ DATA_DIR });
  const { token } = await call<PlayerToken>(server.url, '/players', { name: 'Ada' });
  await inParallel(GAMES_UNDER_WAY, () => call(server.url, '/games', {}, token));
  async function list(path: string, length: number): Promise<void> {
    const reply = await call<unknown[]>(server.url, path, undefined, token);
    if (reply.length !== length) throw new Error(`${path} gave ${reply.length} rows`);
  }
  async function profile(): Promise<void> {
    const path = `/players/${ids.pop()}`;
    await call(server.url, `${path}/profile`, undefined, token);
    await list(`${path}/games`, RESULTS_EACH);
    await call(server.url, `${path}/accuracy`);
  }
  const reads = {
    profile,
    leaderboard: () => list('/leaderboard', 100),
    'your games': () => list('/me/games', GAMES_UNDER_WAY),
  };
  return { server, reads };
}

/** Its players have all sunk today's fleet, in 30 to 89 shots. The reader is one more. */
async function siteHuntedBy(hunters: number): Promise<Site> {
  const [DATA_DIR, today] = [scratchFolder(), utcDateAt(Date.now())];
  const first = await serveWardroom({ DATA_DIR });
  const { token } = await call<PlayerToken>(first.url, '/players', { name: 'Ada' });
  await call(first.url, '/daily', { date: today }, token);
  await first.stop('SIGTERM');
  fill(DATA_DIR, hunters);
  const database = new Database(join(DATA_DIR, DATABASE_FILE));
  database.exec(`
    INSERT INTO Hunter SELECT '${today}', id, 1, id, createdAt, 30 + abs(random() % 60), NULL FROM Player WHERE name <> 'Ada';
    INSERT INTO Tally (statistic, ruleset, item, count)
      SELECT '${HUNT_STATISTICS.scores}', huntId, score, count(*) FROM Hunter WHERE score > 0 GROUP BY score;`);
  database.close();
  const server = await serveWardroom({ DATA_DIR });
  async function results(): Promise<void> {
    const { finished } = await call<{ finished: number }>(server.url, `/daily/${today}`);
    if (finished !== hunters) throw new Error(`${finished} hunters have finished`);
    await call(server.url, '/me/daily', undefined, token);
  }
  return { server, reads: { results } };
}

async function costOf({ server, reads }: Site, what: string): Promise<number> {
  const before = await usageOf([server], 'cpuMicroseconds');
  await inParallel(READS, async () => reads[what]?.(), 1);
  return ((await usageOf([server], 'cpuMicroseconds')) - before) / READS;
}

/** The CPU for each page, on a small site and a large one. The two servers take turns, after a round that warms them up. */
async function compare(sizes: readonly [number, number], siteOf: (size: number) => Promise<Site>): Promise<void> {
  const sites: Site[] = [];
  for (const size of sizes) sites.push(await siteOf(size));
  const rows = [];
  for (const what of Object.keys(sites[0]?.reads ?? {})) {
    const costs = sites.map((): number[] => []);
    for (const round of range(ROUNDS + 1))
      for (const [index, site] of sites.entries()) {
        const cost = await costOf(site, what);
        if (round > 0) costs[index]?.push(cost);
      }
    const [few = NaN, many = NaN] = costs.map((rounds) => percentile(rounds, 50));
    rows.push({
      what,
      [`CPU µs at ${sizes[0]}`]: rounded(few),
      [`at ${sizes[1]}`]: rounded(many),
      ratio: rounded(many / few),
    });
  }
  await Promise.all(sites.map(({ server }) => server.stop()));
  console.table(rows);
}

export const benchPlayers = (): Promise<void> => compare(PLAYERS, siteWith);
export const benchHunters = (): Promise<void> => compare(HUNTERS, siteHuntedBy);
