import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { freePort } from '@/server/testing/process';
import type { Options } from './runner';
import type { Question, Usage } from './speed/probe';

const ROOT = join(import.meta.dirname, '../..');
export const PROGRAM = join(ROOT, 'dist/wardroom.js');

/** A server in a process of its own, on loopback. */
export interface Served {
  readonly url: string;
  readonly usage: (question?: Question) => Promise<Usage>;
  readonly stop: (signal?: NodeJS.Signals) => Promise<void>;
}

// Each server and folder adds a listener that cleans up after it.
process.setMaxListeners(100);

/** Gone when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wardroom-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The script must print "Address: URL" once it listens. */
export async function serve(
  script: string,
  environment: Record<string, string> = {},
  nodeFlags: readonly string[] = [],
): Promise<Served> {
  const env = {
    ...process.env,
    PORT: String(await freePort()),
    HOST: '127.0.0.1',
    RATE_LIMITS: 'off',
    BOT_DELAY_MS: '0',
    ...environment,
  };
  const probe = new URL('probe.js', import.meta.url).href;
  const child = spawn(process.execPath, [...nodeFlags, '--expose-gc', '--import', probe, resolve(ROOT, script)], {
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  const url = await new Promise<string>((found, reject) => {
    child.once('exit', () => reject(new Error(`${script} stopped`)));
    child.stdout?.on('data', (chunk: Buffer) => {
      const [, address] = /Address: +(\S+)/.exec(String(chunk)) ?? [];
      if (address) found(address);
    });
  });
  async function stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    process.off('exit', kill);
    if (child.kill(signal)) await once(child, 'exit');
  }
  async function usage(question: Question = {}): Promise<Usage> {
    child.send(question);
    // A peer may send messages of its own.
    for await (const [message] of on(child, 'message') as AsyncIterable<[Partial<Usage>]>)
      if (message.cpuMicroseconds) return message as Usage;
    throw new Error(`${script} stopped`);
  }
  return { url, usage, stop };
}

/** As `npm start` runs it, from this folder or from another that has been built. */
export function serveWardroom(environment: Record<string, string> = {}, folder = ROOT): Promise<Served> {
  const { scripts } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { scripts: { start: string } };
  const flags = scripts.start.split(' ').filter((word) => word.startsWith('--'));
  return serve(
    join(folder, 'dist/wardroom.js'),
    { ...environment, DATA_DIR: environment.DATA_DIR ?? scratchFolder() },
    flags,
  );
}

/** The folder of each version to measure, by its name. */
export function versionsIn({ baseline }: Options): [name: string, folder: string][] {
  return [...(baseline ? [['baseline', resolve(baseline)] as [string, string]] : []), ['this version', ROOT]];
}
