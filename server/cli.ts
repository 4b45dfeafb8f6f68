#!/usr/bin/env node
import { statSync } from 'node:fs';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import { pino } from 'pino';
import manifest from '@/package.json';
import { endWithNpm } from '@/scripts/parent.js';
import { type Config, type Flags, readConfig } from './config';
import { SERVER_GAMES } from './games/list';
import { checkGames } from './rooms/check';
import { messageOf, StartupError } from './runtime/errors';
import { systemClock } from './runtime/clock';
import { startServer } from './server';
import { developmentPages } from './site/development';
import { Site } from './site/site';
import { backUp } from './store/sqlite';
import { Store } from './store/store';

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

function writeBackup({ databaseUrl, dataDir }: Config, file: string): void {
  if (databaseUrl) throw new StartupError('DATABASE_URL is set: back PostgreSQL up with pg_dump');
  if (statSync(file, { throwIfNoEntry: false })?.size)
    throw new StartupError(`${file} exists already: choose another name`);
  try {
    backUp(dataDir, resolve(file));
  } catch (error) {
    throw new StartupError(`cannot back up the database in ${dataDir} to ${file}: ${messageOf(error)}`);
  }
}

async function printCheck(config: Config, root: string): Promise<void> {
  const store = await Store.open(config, root, 'inspect');
  let [games, damaged] = [0, 0];
  try {
    const isFileDamaged = store.isDamaged();
    if (isFileDamaged) console.log('The database file is damaged. Restore it from a backup.');
    for await (const { game, fault } of checkGames(store)) {
      games++;
      if (fault === null) continue;
      damaged++;
      console.log(`${game}: ${fault}`);
    }
    console.log(`Games checked: ${games}. Damaged: ${damaged}.`);
    if (isFileDamaged || damaged > 0) process.exitCode = 1;
  } catch (error) {
    throw new StartupError(`cannot read the list of games: ${messageOf(error)}`);
  } finally {
    await store.close();
  }
}

/** The commands that work on the server's database, whether or not the server is running. */
export function addDatabaseCommands(program: Command, root: string): void {
  const config = (): Config => readConfig(process.env, program.opts(), root);
  program
    .command('backup <file>')
    .description('write a consistent copy of the SQLite database, even while the server runs')
    .action((file: string) => writeBackup(config(), file));
  program
    .command('check')
    .description('replay every stored game, and name those that are damaged')
    .action(() => printCheck(config(), root));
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
