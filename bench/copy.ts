import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { DATABASE_FILE } from '@/server/store/sqlite';
import { throwawayPostgresql } from '@/server/testing/postgresql';
import { rounded, timed } from './report';
import { PROGRAM, scratchFolder, serveWardroom } from './serving';
import { fill } from './speed/growth';
import { closedLoop } from './speed/load';
import { openWardroomGame } from './speed/socket-clients';

const LOG_ROWS = [250_000, 1_000_000];

/** The most memory that a process has had so far, in megabytes. Only Linux tells. */
function peakOf(pid: number | undefined): number {
  try {
    return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1_000;
  } catch {
    return 0;
  }
}

async function copyOf(DATA_DIR: string): Promise<object> {
  const database = await throwawayPostgresql();
  const env = { ...process.env, DATA_DIR };
  const check = timed(() => spawnSync(process.execPath, [PROGRAM, 'check'], { env }));
  const start = performance.now();
  const child = spawn(process.execPath, [PROGRAM, 'copy', database.url], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let peak = 0;
  const watching = setInterval(() => (peak = Math.max(peak, peakOf(child.pid))), 200);
  const [status] = (await once(child, 'exit')) as [number];
  const milliseconds = performance.now() - start;
  clearInterval(watching);
  await database.dispose();
  if (status !== 0) throw new Error('The copy failed');
  return {
    seconds: rounded(milliseconds / 1_000),
    'times check': rounded(milliseconds / check.milliseconds),
    MB: rounded(peak),
  };
}

/** Times `wardroom copy` on whole games of Battleship, beside `wardroom check`, which only replays them. */
export async function benchCopy(): Promise<void> {
  const DATA_DIR = scratchFolder();
  const server = await serveWardroom({ DATA_DIR });
  const clients = await openWardroomGame([server.url, server.url]);
  await closedLoop([server], clients);
  for (const client of clients) client.leave();
  await server.stop('SIGTERM');
  const database = new Database(join(DATA_DIR, DATABASE_FILE));
  const rowsAGame = database.prepare<[], number>('SELECT count(*) FROM LogEntry').pluck().get() ?? 1;
  database.close();
  const results = [];
  for (const rows of LOG_ROWS) {
    fill(DATA_DIR, Math.ceil(rows / rowsAGame));
    results.push({ rows, ...(await copyOf(DATA_DIR)) });
  }
  console.table(results);
}
