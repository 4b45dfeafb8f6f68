#!/usr/bin/env node
import { dirname, join } from 'node:path';
import { format, stripVTControlCharacters } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import { type Logger, pino } from 'pino';
import manifest from '../package.json';
import { endWithNpm } from '../scripts/parent.js';
import { addressLines } from './addresses';
import { addCheckersCommands } from './checkers-commands';
import { systemClock } from './clock';
import { addDatabaseCommands } from './database-commands';
import { loadPages } from './pages';
import { startServer } from './server';
import { type Flags, readConfig } from './settings';
import { StartupError } from './startup-error';

/** Whatever was acknowledged is on disk already, so a slow goodbye is not worth waiting for. */
const SHUTDOWN_MS = 4_000;

const root = dirname(import.meta.dirname);

/** Next.js writes to the console, and its lines should be JSON like the rest. */
function logConsole(logger: Logger): void {
  for (const [method, level] of [
    ['log', 'debug'],
    ['warn', 'warn'],
    ['error', 'error'],
  ] as const) {
    console[method] = (...parts: unknown[]) => logger[level](stripVTControlCharacters(format(...parts)));
  }
}

async function serve({ dev = false, ...flags }: Flags & { dev?: boolean }): Promise<void> {
  endWithNpm();
  // Left to itself on a large machine, V8 lets the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=120');
  const settings = readConfig(process.env, flags, root);
  const logger = pino({ level: settings.logLevel });
  if (!dev) logConsole(logger);
  const server = await startServer({
    config: settings,
    root,
    tasksFile: join(import.meta.dirname, 'tasks.js'),
    loadPages: () => loadPages(root, dev),
    logger,
    clock: systemClock,
  });
  const giveUp = (error: unknown): never => {
    logger.error({ err: error }, 'the server did not close cleanly');
    process.exit(1);
  };
  let isClosing = false;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Not `once`: a second signal, as from a supervisor and from `endWithNpm`, must not cut the goodbye short.
    process.on(signal, () => {
      if (isClosing) return;
      isClosing = true;
      logger.info({ signal }, 'closing');
      setTimeout(() => giveUp(new Error(`Still closing after ${SHUTDOWN_MS} ms`)), SHUTDOWN_MS);
      server.close().then(() => process.exit(), giveUp);
    });
  }
  process.stdout.write([`Wardroom ${manifest.version} is ready.`, ...addressLines(server.address)].join('\n  ') + '\n');
}

const program = new Command('wardroom')
  .description(manifest.description)
  .version(manifest.version)
  .option('--port <number>', 'the port to listen on (PORT; default 3000)')
  .option('--host <address>', 'the address to listen on (HOST; default all interfaces)')
  .option('--data-dir <folder>', 'where the database lives (DATA_DIR; default ./data)')
  .addOption(new Option('--dev').hideHelp())
  .action(serve);
addDatabaseCommands(program, root);
addCheckersCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  program.error(`wardroom: ${error.message.replace(/\s+/g, ' ')}`);
}
