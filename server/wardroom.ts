#!/usr/bin/env node
import { dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import { pino } from 'pino';
import manifest from '../package.json';
import { addressLines } from './addresses';
import { addCheckersCommands } from './checkers-commands';
import { systemClock } from './clock';
import { loadPages } from './pages';
import { startServer } from './server';
import { type Flags, readSettings } from './settings';
import { StartupError } from './startup-error';

/** Whatever was acknowledged is on disk already, so a slow goodbye is not worth waiting for. */
const SHUTDOWN_MS = 4_000;

async function serve({ dev = false, ...flags }: Flags & { dev?: boolean }): Promise<void> {
  const root = dirname(import.meta.dirname);
  const logger = pino();
  const server = await startServer({
    settings: readSettings(process.env, flags, root),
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
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      setTimeout(() => giveUp(new Error(`Still closing after ${SHUTDOWN_MS} ms`)), SHUTDOWN_MS);
      server.close().then(() => process.exit(), giveUp);
    });
  }
  console.log([`Wardroom ${manifest.version} is ready.`, ...addressLines(server.address)].join('\n  '));
}

const program = new Command('wardroom')
  .description(manifest.description)
  .version(manifest.version)
  .option('--port <number>', 'the port to listen on (PORT; default 3000)')
  .option('--host <address>', 'the address to listen on (HOST; default all interfaces)')
  .option('--data-dir <folder>', 'where the database lives (DATA_DIR; default ./data)')
  .addOption(new Option('--dev').hideHelp())
  .action(serve);
addCheckersCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  program.error(`wardroom: ${error.message.replace(/\s+/g, ' ')}`);
}
