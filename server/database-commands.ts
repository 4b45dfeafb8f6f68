import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { checkGames } from './rooms/check';
import { readConfig, type Config } from './settings';
import { messageOf, StartupError } from './startup-error';
import { backUp } from './store/sqlite';
import { Store } from './store/store';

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

async function printCheck(settings: Config, root: string): Promise<void> {
  const store = await Store.open(settings, root, 'inspect');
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
  const settings = (): Config => readConfig(process.env, program.opts(), root);
  program
    .command('backup <file>')
    .description('write a consistent copy of the SQLite database, even while the server runs')
    .action((file: string) => writeBackup(settings(), file));
  program
    .command('check')
    .description('replay every stored game, and name those that are damaged')
    .action(() => printCheck(settings(), root));
}
