import { setTimeout as pause } from 'node:timers/promises';
import { range } from '@/lib/arrays';
import { MAX_MESSAGE_LENGTH } from '@/lib/protocol/limits';
import type { Credentials } from '@/lib/protocol/room';
import { MAX_GUESTS, MAX_MESSAGES } from '@/lib/room/limits';
import { act, call, seatTwo } from '@/server/testing/api-client';
import { percentile, rounded } from '../report';
import type { Options } from '../runner';
import { type Served, versionsIn } from '../serving';
import { inParallel } from '../speed/load';
import type { RecordedRequest } from '../speed/probe';
import { recordPageLoads } from './page-loads';
import { type Run, visiting, Visitor, withServer } from './visitor';

// One kind of load at a time, each on a new server.

type Figures = Record<string, number>;
type Surge = (server: Served, run: Run) => Promise<Figures>;

const METRICS_TOKEN = 'a-token-for-the-benchmark';

/** What the main thread spends on `work`, in milliseconds. */
async function busyDuring({ usage }: Served, work: () => Promise<unknown>): Promise<number> {
  const { busyMs } = await usage();
  await work();
  return (await usage()).busyMs - busyMs;
}

/** Keeps that many people playing until the run is over. They arrive over `arrivingMs`. */
function keepPlaying(run: Run, people: number, request: object, arrivingMs: number): void {
  async function person(): Promise<void> {
    await pause(arrivingMs * run.random());
    while (!run.signal.aborted) {
      const isDone = await visiting(run, async (visitor) =>
        visitor.play(await visitor.api('/games', { name: 'Ada', ...request })),
      );
      if (!isDone) await pause(run.thinkingMs);
    }
  }
  for (let count = 0; count < people; count++) void person();
}

const failuresIn = ({ waits }: Run): number => Object.values(waits.failures).reduce((sum, count) => sum + count, 0);

const lobby: Surge = async (server, run) => {
  const seconds = 10;
  const open = (): Promise<Credentials> =>
    call(server.url, '/games', { name: 'Ada', public: true, message: 'Anyone for a game?' });
  await inParallel(25, open);
  const readers = await inParallel(1_000, async () => {
    const visitor = new Visitor(run);
    await visitor.watchLobby();
    return visitor;
  });
  keepPlaying(run, 100, { computer: 'cadet' }, 3_000);
  await pause(6_000);
  const quiet = await busyDuring(server, () => pause(1_000 * seconds));
  run.waits.reset();
  const start = performance.now();
  const busy = await busyDuring(server, () =>
    Promise.allSettled(range(2 * seconds).map((change) => pause(500 * change).then(open))).then(() => pause(500)),
  );
  for (const reader of readers) reader.leave();
  return {
    'cores for two changes a second': busy / (performance.now() - start) - quiet / 1_000 / seconds,
    'other games’ p99 ms': percentile(run.waits.moves, 99),
  };
};

const pages: Surge = async (server, run) => {
  const { first } = await recordPageLoads(server);
  const page = first.menu.slice(0, 1);
  async function costOf(requestsFor: (index: number) => readonly RecordedRequest[], times: number): Promise<number> {
    const load = (from: number): Promise<unknown> =>
      inParallel(times, (index) => visiting(run, (visitor) => visitor.load(requestsFor(from + index))), 1);
    await load(0);
    return (await busyDuring(server, () => load(times))) / times;
  }
  const games = await inParallel(200, (index) => call<Credentials>(server.url, '/games', { name: `Ada ${index}` }));
  return {
    'the menu’s HTML, ms': await costOf(() => page, 100),
    'an invitation’s HTML, ms': await costOf(
      (index) => page.map(({ headers }) => ({ headers, path: `/join/${games[index]?.game}` })),
      100,
    ),
    'a first visit, ms': await costOf(() => first.menu, 30),
    failures: failuresIn(run),
  };
};

/** The mean time that the computer's moves were allowed, where the version tells that. */
async function thinkingMsOn({ url }: Served): Promise<number> {
  const metrics = await (
    await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${METRICS_TOKEN}` } })
  ).text();
  const figure = (name: string): number =>
    Number(new RegExp(`^wardroom_computer_thinking_seconds_${name} (.+)`, 'm').exec(metrics)?.[1]);
  return (1_000 * figure('sum')) / figure('count');
}

function admiral(rules: string, people: number, arrivingMs: number): Surge {
  return async (server, run) => {
    keepPlaying(run, people, { rules, computer: 'admiral' }, arrivingMs);
    await pause(45_000);
    const { replies, moves } = run.waits;
    return {
      'reply p95 ms': percentile(replies, 95),
      'slowest reply, ms': percentile(replies, 100),
      'allowed a move, ms': await thinkingMsOn(server),
      'move p99 ms': percentile(moves, 99),
      failures: failuresIn(run),
    };
  };
}

const fullChat: Surge = async (server, run) => {
  const { owner } = await seatTwo(server.url, 'standard');
  const guests = await inParallel(MAX_GUESTS, () =>
    call<Credentials>(server.url, `/games/${owner.game}/connect/guest`, { name: 'Hedy' }),
  );
  const message = 'я'.repeat(MAX_MESSAGE_LENGTH);
  for (const speaker of [owner, ...guests.slice(0, 1)])
    await inParallel(MAX_MESSAGES, () => act(server.url, speaker, 'chat', { message }));
  const visitor = new Visitor(run);
  const before = await server.usage();
  const views = await Promise.all(guests.map((guest) => visitor.enter(guest).until(() => true)));
  await pause(500);
  const after = await server.usage();
  visitor.leave();
  return {
    'kB for each guest': Buffer.byteLength(JSON.stringify(views[0])) / 1_000,
    'main thread, ms': after.busyMs - before.busyMs,
    'longest stall, ms': after.stallMs,
  };
};

const smallSite: Surge = async (server, run) => {
  const { first } = await recordPageLoads(server);
  const hurried = { ...run, thinkingMs: 0 };
  await inParallel(
    30,
    (index) =>
      visiting(hurried, async (visitor) => {
        const credentials = await visitor.api<Credentials>('/games', {
          name: 'Ada',
          computer: 'admiral',
          rules: index % 5 === 0 ? 'checkers' : 'standard',
        });
        await visitor.play(credentials);
        await visitor.review(credentials.game, Infinity);
      }),
    6,
  );
  await inParallel(
    600,
    (index) => visiting(run, (visitor) => visitor.load(index % 10 === 0 ? first.menu : first.menu.slice(0, 1))),
    3,
  );
  return { 'peak MB': (await server.usage()).peakBytes / 1e6, failures: failuresIn(run) };
};

const SURGES: Readonly<Record<string, readonly [Surge, environment?: Record<string, string>]>> = {
  '1,000 lobby pages': [lobby],
  pages: [pages],
  '100 games of checkers': [admiral('checkers', 100, 3_000), { METRICS_TOKEN }],
  '1,000 games of Battleship': [admiral('standard', 1_000, 10_000), { METRICS_TOKEN }],
  '400 games that start at once': [admiral('standard', 400, 0), { METRICS_TOKEN }],
  '200 guests and a full chat': [fullChat, { RATE_LIMITS: 'off' }],
  'a small site’s memory': [smallSite, { BOT_DELAY_MS: '0' }],
};

export async function benchSurges(options: Options): Promise<void> {
  for (const [name, [surge, environment]] of Object.entries(SURGES)) {
    if (!name.includes(options.only ?? '')) continue;
    const rows: Record<string, Figures> = {};
    for (const [version, folder] of versionsIn(options)) {
      for (const [figure, value] of Object.entries(await withServer(folder, surge, environment))) {
        const baseline = rows[figure]?.baseline;
        rows[figure] = {
          ...rows[figure],
          [version]: rounded(value),
          ...(baseline && { ratio: rounded(value / baseline) }),
        };
      }
    }
    console.log(name);
    console.table(rows);
  }
}
