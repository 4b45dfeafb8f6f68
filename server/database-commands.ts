import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { type Config, readConfig } from './config';
import { checkGames, faultOf } from './rooms/check';
import { messageOf, StartupError } from './runtime/errors';
import type { CopiedGames } from './store/copy';
import { backUp } from './store/sqlite';
import { Store } from './store/store';

const PROGRESS_MS = 2_000;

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

async function printCopy({ dataDir }: Config, url: string, root: string): Promise<void> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new StartupError('the address must begin with postgres:// or postgresql://');
  let toldAt = performance.now();
  function tell(line: string, isLast: boolean): void {
    if (!isLast && performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    console.log(line);
  }
  async function check(original: CopiedGames, copy: CopiedGames): Promise<void> {
    let games = 0;
    for await (const { game, fault } of checkGames(copy)) {
      tell(`Games replayed: ${++games}`, false);
      if (fault === null) continue;
      if (fault !== (await faultOf(original, game))) throw new Error(`the copy of game ${game} is damaged. ${fault}`);
      console.log(`${game} was damaged already, and is copied as it is: ${fault}`);
    }
    tell(`Games replayed: ${games}`, true);
  }
  const onProgress = (table: string, copied: number, rows: number): void =>
    tell(`${table}: ${copied} of ${rows} rows`, copied === rows);
  const { copyToPostgresql } = await import('./store/copy');
  await copyToPostgresql({ dataDir, url, root, onProgress, check });
  console.log('The copy is complete. Set DATABASE_URL to its address, and start Wardroom.');
}

/** The commands that work on the server's database. */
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
  program
    .command('copy <url>')
    .description('copy the SQLite database to an empty PostgreSQL one, while the server is stopped')
    .action((url: string) => printCopy(config(), url, root));
}
