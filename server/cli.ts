#!/usr/bin/env node
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import { pino } from 'pino';
import manifest from '@/package.json';
import { endWithNpm } from '@/scripts/parent.js';
import { type Flags, readConfig } from './config';
import { addDatabaseCommands } from './database-commands';
import { SERVER_GAMES } from './games/list';
import { StartupError } from './runtime/errors';
import { systemClock } from './runtime/clock';
import { startServer } from './server';
import { developmentPages } from './site/development';
import { Site } from './site/site';

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The lines that tell the host where the server can be reached. */
export function addressLines({ address, port }: AddressInfo): string[] {
  if (address !== '::' && address !== '0.0.0.0') return [`Address:  ${urlOf(address, port)}`];
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [`Local:    ${urlOf('localhost', port)}`, ...onNetwork.map((one) => `Network:  ${urlOf(one.address, port)}`)];
}

/** Whatever was acknowledged is on disk already, so a slow goodbye is not worth waiting for. */
const SHUTDOWN_MS = 4_000;

const root = dirname(import.meta.dirname);

async function serve({ dev = false, ...flags }: Flags & { dev?: boolean }): Promise<void> {
  endWithNpm();
  // Left to itself on a large machine, V8 lets the heap grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=120');
  const config = readConfig(process.env, flags, root);
  const logger = pino({ level: config.logLevel });
  const server = await startServer({
    config,
    root,
    tasksFileOf: (kind) => join(import.meta.dirname, 'tasks', `${kind}.js`),
    loadPages: (services) =>
      dev ? developmentPages(root) : new Site(join(import.meta.dirname, 'site'), services).answer,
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
for (const game of Object.values(SERVER_GAMES)) game.addCommands?.(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  program.error(`wardroom: ${error.message.replace(/\s+/g, ' ')}`);
}
