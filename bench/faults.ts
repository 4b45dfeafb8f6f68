import { spawnSync } from 'node:child_process';
import { range } from '@/lib/arrays';
import { pick, type Random, randomBelow } from '@/lib/random';
import { seeded } from '@/lib/testing/seeded';
import { type FaultRunResult, playThrough, playThroughKills } from '@/server/testing/fault-run';
import { type Fault, faultyProxy, type Step } from '@/server/testing/faulty-proxy';
import { throwawayPostgresql } from '@/server/testing/postgresql';
import { freePort } from '@/server/testing/process';
import { progress, reportAgreement } from './report';
import { PROGRAM, scratchFolder, serveWardroom } from './serving';

const KILLS = 100;
const CONNECTION_FAULTS = 1_000;
/** Most faults hold a process's writes up for seconds, so many processes share them out. */
const PROCESSES = 8;
/** Past every timeout: the server's at 4.5 s and 10 s, and the client's at 5 s. */
const MAX_STALL_MS = 12_000;
/** The share of the times that each step goes wrong, until it has had its part of the faults. Rare steps need a larger one. */
const FAULT_RATES = {
  begin: 0.06,
  'insert a game': 0.15,
  'insert entries': 0.01,
  'update a summary': 0.1,
  'add statistics': 0.3,
  'rate games': 0.3,
  commit: 0.08,
  rollback: 0.3,
  'read a log': 0.005,
} satisfies Partial<Record<Step, number>>;
const FAULTY_STEPS = Object.keys(FAULT_RATES) as Step[];

async function killOne(processes: number, environment: Record<string, string>): Promise<FaultRunResult> {
  const settings = { ...environment, DATA_DIR: scratchFolder(), PORT: String(await freePort()) };
  let victim = await serveWardroom(settings);
  const others = await Promise.all(range(processes - 1).map(() => serveWardroom(environment)));
  const step = progress('kills', KILLS);
  async function killAndRestart(): Promise<void> {
    await victim.stop();
    victim = await serveWardroom(settings);
    step();
  }
  const result = await playThroughKills({
    urls: [victim, ...others].map(({ url }) => url),
    killAndRestart,
    kills: KILLS,
    seed: 3,
  });
  await Promise.all([victim, ...others].map(({ stop }) => stop()));
  return result;
}

export async function benchKills(): Promise<void> {
  const database = await throwawayPostgresql();
  const results = {
    SQLite: await killOne(1, {}),
    'one of two on PostgreSQL': await killOne(2, { DATABASE_URL: database.url }),
  };
  await database.dispose();
  for (const fault of Object.values(results).flatMap(({ faults }) => faults)) console.error(fault);
  reportAgreement(
    Object.entries(results).map(([killed, { games, acknowledged, ranked, tournaments, faults }]) => ({
      killed,
      kills: KILLS,
      games,
      acknowledged,
      ranked,
      tournaments,
      agrees: faults.length === 0,
    })),
  );
}

function drawFault(random: Random): Fault {
  const kind = pick(random, ['stall', 'reset', 'half-open'] as const);
  if (kind !== 'stall') return { kind, isRequestDelivered: random() < 0.5 };
  const replyMs = randomBelow(random, MAX_STALL_MS);
  return { kind, replyMs, requestMs: randomBelow(random, replyMs) };
}

export async function benchStalls(): Promise<void> {
  const database = await throwawayPostgresql();
  const random = seeded(4);
  const struck: { step: Step; kind: Fault['kind'] }[] = [];
  const count = (step: Step, kind?: Fault['kind']): number =>
    struck.filter((one) => one.step === step && one.kind === (kind ?? one.kind)).length;
  const tell = progress('faults', CONNECTION_FAULTS);
  const proxy = await faultyProxy(database.url, (step) => {
    if (step === 'listen' || random() >= FAULT_RATES[step] || count(step) >= CONNECTION_FAULTS / FAULTY_STEPS.length)
      return undefined;
    const fault = drawFault(random);
    struck.push({ step, kind: fault.kind });
    tell();
    return fault;
  });
  const servers = await Promise.all(range(PROCESSES).map(() => serveWardroom({ DATABASE_URL: proxy.url })));
  /** A new process has nothing in memory that could hide a loss. */
  async function witness(): Promise<string> {
    await Promise.all(servers.splice(0).map(({ stop }) => stop()));
    proxy.close();
    const fresh = await serveWardroom({ DATABASE_URL: database.url });
    servers.push(fresh);
    return fresh.url;
  }
  const urls = servers.map(({ url }) => url);
  const isOver = (): boolean => struck.length >= CONNECTION_FAULTS;
  const { games, acknowledged, ranked, tournaments, faults } = await playThrough({ urls, seed: 4, isOver, witness });
  const env = { ...process.env, DATABASE_URL: database.url };
  const check = spawnSync(process.execPath, [PROGRAM, 'check'], { env, stdio: 'inherit' });
  await Promise.all(servers.map(({ stop }) => stop()));
  await database.dispose();

  for (const fault of faults) console.error(fault);
  console.table(
    FAULTY_STEPS.map((step) => ({
      step,
      stalls: count(step, 'stall'),
      resets: count(step, 'reset'),
      'half-open': count(step, 'half-open'),
    })),
  );
  const agrees = faults.length === 0 && check.status === 0;
  const row = { faults: struck.length, games, acknowledged, ranked, tournaments, agrees };
  reportAgreement([row]);
}
