import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { freePort } from './process';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** A PostgreSQL on loopback, in a folder that goes with it. */
export interface Throwaway {
  readonly url: string;
  /** Its data folder, whose settings are read at `start`. */
  readonly dataDir: string;
  /** As in a crash. */
  readonly stop: () => void;
  readonly start: () => void;
  /** It then only reads, until `pg_promote()`. */
  readonly startAsStandby: () => void;
  readonly dispose: () => Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
function programCalled(name: string): string {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const program =
    which.sync(name, { nothrow: true }) ??
    versions.map((version) => join(DEBIAN_FOLDER, version, 'bin', name)).find(existsSync);
  if (!program) throw new Error(`PostgreSQL's ${name} was not found. On Debian: apt-get install postgresql`);
  return program;
}

export async function throwawayPostgresql(): Promise<Throwaway> {
  const folder = mkdtempSync(join(tmpdir(), 'wardroom-postgresql-'));
  // It refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]): void =>
    void execFileSync(programCalled(name), ['-D', 'data', ...args], { cwd: folder, ...user });
  const port = await freePort();

  const start = (): void =>
    run('pg_ctl', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k '' -c max_connections=200`, 'start');
  const stop = (): void => run('pg_ctl', '-m', 'immediate', 'stop');
  function startAsStandby(): void {
    writeFileSync(join(folder, 'data/standby.signal'), '');
    start();
  }
  function stopIfRunning(): void {
    if (existsSync(join(folder, 'data/postmaster.pid'))) stop();
  }
  function disposeAtExit(): void {
    stopIfRunning();
    rmSync(folder, { recursive: true });
  }
  /** The tests' databases take many seconds to remove, in which Vitest must still hear from its workers. */
  async function dispose(): Promise<void> {
    process.off('exit', disposeAtExit);
    stopIfRunning();
    await rm(folder, { recursive: true });
  }
  process.once('exit', disposeAtExit);
  run('initdb', '-U', 'wardroom', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();
  return {
    url: `postgresql://wardroom@127.0.0.1:${port}/postgres`,
    dataDir: join(folder, 'data'),
    start,
    startAsStandby,
    stop,
    dispose,
  };
}

export async function setup() {
  const { url, dispose } = await throwawayPostgresql();
  process.env.TEST_DATABASE_URL = url;
  return dispose;
}
