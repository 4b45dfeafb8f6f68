import { execFile } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { databaseUrlFor, FIXTURES, query } from '../testing/databases';
import { ROOT, temporaryFolder } from '../testing/folders';
import { beats, ownerWins, testServer, until } from '../testing/test-server';
import { DATABASE_FILE } from './sqlite';

function copy(DATA_DIR, url) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [join(ROOT, 'dist/wardroom.js'), 'copy', url],
      { env: { DATA_DIR } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, said: stdout + stderr }),
    ),
  );
}

const tablesIn = async (url) => (await query(url, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).rows;

function edit(dataDir, sql) {
  new Database(join(dataDir, DATABASE_FILE)).exec(sql).close();
}

it('a site moves to PostgreSQL once it is stopped, and its games, players and tournaments go on with the same tokens', async () => {
  const before = await testServer({ DATABASE_URL: '' });
  const [ada, bo] = [await before.player('Ада "\\'), await before.player('Bo')];
  const { owner: finished } = await beats(ada, bo, { ranked: true, public: true });
  const battle = await before.battle({ timer: 120 });
  await battle.owner.post('chat', { id: '\0', message: 'Line\none 🎉' });
  const { tournament } = (
    await ada.post('/tournaments', { name: 'Cup', format: 'knockout', rules: 'quick', timer: 30 })
  ).body;
  for (const player of [ada, bo]) await player.post(`/tournaments/${tournament}/join`);
  await until(async () => expect((await ada.read('/me')).ratings.checkers).toBeDefined());
  const paths = [
    `/games/${finished.game}/replay`,
    `${battle.player.path}/chat`,
    `/players/${ada.player}/games`,
    '/push',
    '/me/account',
  ];
  const read = (server) => Promise.all(paths.map(server.as(ada).read));
  const expected = await read(before);
  const folder = temporaryFolder();
  const url = await databaseUrlFor(folder);
  expect(await copy(before.dataDir, url)).toEqual({
    status: 1,
    said: expect.stringContaining('another Wardroom is using'),
  });

  await before.close();
  expect(await copy(before.dataDir, url)).toEqual({
    status: 0,
    said: expect.stringMatching(/LogEntry: (\d+) of \1 rows.*Games replayed: 2/s),
  });
  expect(await copy(before.dataDir, url)).toEqual({ status: 1, said: expect.stringContaining('not empty') });
  const after = await testServer({ DATA_DIR: folder });
  expect(await read(after)).toEqual(expected);
  expect((await ownerWins({ owner: after.resume(battle.owner), player: after.resume(battle.player) })).body).toBe(
    'win',
  );
  await after.as(ada).post(`/tournaments/${tournament}/start`);
  expect(await after.as(bo).read('/me/games')).toHaveLength(1);
});

it('a released database is copied, damage and all, and a copy that fails leaves nothing behind', async () => {
  const [dataDir, url] = [temporaryFolder(), await databaseUrlFor(temporaryFolder())];
  expect((await copy(dataDir, url)).said).toContain('there is no wardroom.db');
  copyFileSync(join(FIXTURES, '0.1.0-sqlite', DATABASE_FILE), join(dataDir, DATABASE_FILE));
  edit(
    dataDir,
    `DELETE FROM LogEntry WHERE rowid = (SELECT min(rowid) FROM LogEntry WHERE seq = 2);
    INSERT INTO Tally VALUES ('too', 'large', 'for it', 1e12)`,
  );
  expect(await copy(dataDir, url)).toEqual({ status: 1, said: expect.stringContaining('nothing was copied') });
  expect(await tablesIn(url)).toEqual([]);
  edit(dataDir, `DELETE FROM Tally WHERE statistic = 'too'`);
  expect(await copy(dataDir, url)).toEqual({ status: 0, said: expect.stringContaining('was damaged already') });
});

it('a database that has someone else’s table is refused, and one that a server has only been started on is not', async () => {
  const source = await testServer({ DATABASE_URL: '' });
  await source.create();
  await source.close();
  const foreign = await databaseUrlFor(temporaryFolder());
  await query(foreign, 'CREATE TABLE orders (id int)');
  expect((await copy(source.dataDir, foreign)).said).toContain('not empty: it has the table "orders"');
  const started = await testServer();
  await started.close();
  expect((await copy(source.dataDir, await databaseUrlFor(started.dataDir))).status).toBe(0);
});
