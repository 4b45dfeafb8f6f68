import { setTimeout as pause } from 'node:timers/promises';
import type { Credentials } from '@/lib/protocol/room';
import { randomBelow } from '@/lib/random';
import { percentile, rounded } from '../report';
import type { Options } from '../runner';
import { type Served, versionsIn } from '../serving';
import { type Loads, type PageLoads, recordPageLoads } from './page-loads';
import { type Run, visiting, type Visitor, withServer } from './visitor';

const FIRST_PEOPLE = 50;
const GROWTH = 1.25;
const MOST_PEOPLE = 10_000;
/** The newcomers of each step arrive over this long, before anything is measured. */
const ARRIVING_MS = 10_000;
const SLOW_MS = 100;

const FIRST_VISITS = 0.5;
const REVIEWED = 0.1;
const IN_LOBBY_MS = 10_000;
/** About the length of a game. Each person's first game is cut short at random, so that games end at their steady rate from the start. */
const USUAL_MOVES = 40;

type Visit = (run: Run, loads: PageLoads, mostMoves: number) => Promise<boolean>;

async function openMenu(run: Run, visitor: Visitor, loads: PageLoads): Promise<Loads> {
  const steps = run.random() < FIRST_VISITS ? loads.first : loads.again;
  await visitor.load(steps.menu);
  if (steps === loads.again) visitor.resumePlayer();
  await Promise.all([visitor.api('/games'), visitor.api('/games/rules')]);
  return steps;
}

async function playAndReview(run: Run, visitor: Visitor, credentials: Credentials, mostMoves: number): Promise<void> {
  await visitor.play(credentials, mostMoves);
  if (run.random() < REVIEWED && mostMoves > 0) await visitor.review(credentials.game);
}

function againstTheComputer(kind: 'battleship' | 'checkers'): Visit {
  return (run, loads, mostMoves) =>
    visiting(run, async (visitor) => {
      const steps = await openMenu(run, visitor, loads);
      await visitor.ensurePlayer();
      const credentials = await visitor.api<Credentials>('/games', {
        name: 'Ada',
        computer: 'admiral',
        rules: kind === 'checkers' ? kind : 'standard',
      });
      await visitor.load(steps[kind], credentials.game);
      await playAndReview(run, visitor, credentials, mostMoves);
      run.waits.games++;
    });
}

/** Both look at the lobby for a while. Then one opens a public game, and the other joins it. */
const betweenStrangers: Visit = (run, loads, mostMoves) =>
  visiting(run, (host) =>
    visiting(run, async (joiner) => {
      async function arrive(visitor: Visitor): Promise<Loads> {
        const steps = await openMenu(run, visitor, loads);
        await visitor.load(steps.lobby);
        await visitor.watchLobby();
        await pause(IN_LOBBY_MS * 2 * run.random());
        visitor.closeSockets();
        await visitor.ensurePlayer();
        return steps;
      }
      const [hosts, joiners] = await Promise.all([arrive(host), arrive(joiner)]);
      const owner = await host.api<Credentials>('/games', { name: 'Ada', public: true, timer: 60 });
      await Promise.all([host.load(hosts.battleship, owner.game), joiner.load(joiners.battleship, owner.game)]);
      const player = await joiner.api<Credentials>(`/games/${owner.game}/connect/player`, { name: 'Grace' });
      await Promise.all([playAndReview(run, host, owner, mostMoves), playAndReview(run, joiner, player, Infinity)]);
      run.waits.games++;
    }),
  );

/** What each ten people do. The last visit takes two of them. */
const TEN_PEOPLE: readonly Visit[] = [
  ...Array<Visit>(6).fill(againstTheComputer('battleship')),
  ...Array<Visit>(2).fill(againstTheComputer('checkers')),
  betweenStrangers,
];

async function keepVisiting(run: Run, loads: PageLoads, visit: Visit): Promise<void> {
  await pause(ARRIVING_MS * run.random());
  for (let mostMoves = 1 + randomBelow(run.random, USUAL_MOVES); !run.signal.aborted; mostMoves = Infinity)
    if (!(await visit(run, loads, mostMoves))) await pause(run.thinkingMs);
}

async function measure({ usage }: Served, { waits }: Run, milliseconds: number): Promise<Step> {
  const [before, start] = [await usage(), performance.now()];
  waits.reset();
  await pause(milliseconds);
  const [after, taken] = [await usage(), performance.now() - start];
  const cpuMs = (after.cpuMicroseconds - before.cpuMicroseconds) / 1_000;
  return {
    'move p99 ms': rounded(percentile(waits.moves, 99)),
    'reply p95 ms': rounded(percentile(waits.replies, 95)),
    'review p50 ms': rounded(percentile(waits.reviews, 50)),
    'main thread': rounded((after.busyMs - before.busyMs) / taken),
    cores: rounded(cpuMs / taken),
    'CPU ms a game': rounded(cpuMs / waits.games),
    MB: rounded(after.residentBytes / 1e6),
    failures: Object.entries(waits.failures)
      .map((failure) => failure.join(' ×'))
      .join(', '),
  };
}

interface Step extends Readonly<Record<string, number | string>> {
  readonly 'move p99 ms': number;
  readonly failures: string;
}

/** Adds people step by step, and gives the most that were carried. A step that fails is measured once more. */
async function mostPeople(server: Served, run: Run, from: number, { full, people: only }: Options): Promise<number> {
  const loads = await recordPageLoads(server);
  const steps: Record<number, Step> = {};
  const isCarried = (step: Step): boolean => step['move p99 ms'] < SLOW_MS && step.failures === '';
  let [present, carried] = [0, 0];
  for (let wanted = only ?? from; wanted <= (only ?? MOST_PEOPLE); wanted *= GROWTH) {
    // Even a large first step arrives a few hundred at a time.
    while (present < wanted) {
      for (const group = present; present < Math.min(wanted, group + 500); present += 10)
        for (const visit of TEN_PEOPLE) void keepVisiting(run, loads, visit);
      await pause(ARRIVING_MS + run.thinkingMs);
    }
    const milliseconds = full ? 60_000 : 20_000;
    let step = await measure(server, run, milliseconds);
    if (!isCarried(step)) step = await measure(server, run, milliseconds);
    steps[present] = step;
    console.error(present, JSON.stringify(step));
    if (!isCarried(step)) break;
    carried = present;
  }
  console.table(steps);
  return carried;
}

export async function benchMix(options: Options): Promise<void> {
  const carried: Record<string, number> = {};
  let from = FIRST_PEOPLE;
  for (const [version, folder] of versionsIn(options)) {
    console.log(version);
    carried[version] = await withServer(folder, (server, run) => mostPeople(server, run, from, options));
    from = Math.max(from, carried[version]);
  }
  const { baseline, 'this version': current = NaN } = carried;
  console.table({ 'most people at once': { ...carried, ...(baseline && { ratio: rounded(current / baseline) }) } });
}
