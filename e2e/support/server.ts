import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BUILT_PROGRAM = join(import.meta.dirname, '../../dist/wardroom.js');
const CLOCK_JUMP = new URL('clock-jump.js', import.meta.url).href;

/** The real program in a process of its own, on a free port of loopback, with a data folder of its own. */
export class ServerProcess {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'wardroom-e2e-'));
  url = '';
  output = '';
  private child?: ChildProcess;

  constructor(public program = BUILT_PROGRAM) {}

  /** After a stop, it comes back on the same port. */
  async start(environment = {}) {
    const port = this.url ? new URL(this.url).port : '0';
    const child = spawn(
      process.execPath,
      ['--import', CLOCK_JUMP, this.program, '--port', port, '--host', '127.0.0.1'],
      {
        cwd: this.dataDir,
        env: { PATH: process.env.PATH, DATA_DIR: this.dataDir, BOT_DELAY_MS: '0', ...environment },
      },
    );
    this.child = child;
    const from = this.output.length;
    this.url = await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          this.output += chunk;
          const address = /Address: +(\S+)\n/.exec(this.output.slice(from));
          if (address) resolve(address[1]);
        });
      }
      child.on('exit', () => reject(new Error(`The server stopped:\n${this.output}`)));
    });
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
    return this.child?.exitCode;
  }

  async letPass(milliseconds: number) {
    const from = this.output.length;
    this.child.stdin.write(`${milliseconds}\n`);
    while (!this.output.includes('Ahead by', from)) await once(this.child.stdout, 'data');
  }

  jumpAMinute() {
    return this.letPass(61_000);
  }

  async dispose() {
    await this.stop('SIGKILL');
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  /** With a token, as that player. */
  async call(path: string, body?: unknown, token?: string) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const post = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const response = await fetch(`${this.url}/api${path}`, { ...post, headers });
    const reply = await response.json();
    if (!response.ok) throw new Error(`${path}: ${reply.error}`);
    return reply;
  }
}
