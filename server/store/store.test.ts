import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { range } from '@/lib/arrays';
import { openStore, POSTGRESQL, runSql } from '../testing/databases';
import { ROOT, temporaryFolder } from '../testing/folders';
import { testServer } from '../testing/test-server';
import { GroupCommit } from './group-commit';
import { DATABASE_FILE } from './sqlite';
import { Store } from './store';

it('syncs every commit to disk', async () => {
  const { writer } = await openStore();
  const [setting] = await writer.$queryRawUnsafe(POSTGRESQL ? 'SHOW synchronous_commit' : 'PRAGMA synchronous');
  expect(String(Object.values(setting))).toBe(POSTGRESQL ? 'on' : '2');
});

it('stores no token', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  const stored = JSON.stringify([
    await runSql(server.dataDir, 'SELECT * FROM "Game"'),
    await runSql(server.dataDir, 'SELECT * FROM "LogEntry"'),
  ]);
  expect(stored).toContain(owner.game);
  expect([owner, player].filter(({ session }) => stored.includes(session))).toEqual([]);
});

it('will not open a database from a newer version', async () => {
  const folder = temporaryFolder();
  await (await testServer({ DATA_DIR: folder })).close();
  await runSql(
    folder,
    `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9999_future')`,
  );
  await expect(openStore(folder)).rejects.toThrow('written by a newer version of Wardroom');
});

it('leaves a file that is no database as it was', async () => {
  const dataDir = temporaryFolder();
  const text = 'Not a database. '.repeat(100);
  writeFileSync(join(dataDir, DATABASE_FILE), text);
  await expect(Store.open({ dataDir }, ROOT)).rejects.toThrow(/cannot open the database .*not a database/);
  expect(readFileSync(join(dataDir, DATABASE_FILE), 'utf8')).toBe(text);
});

it('commits writes that arrive together as one, and finds the one that conflicts', async () => {
  const commit = vi.fn(async (writes) => !writes.includes('stale'));
  const commits = new GroupCommit(commit);
  const addAll = (...writes) => Promise.all(writes.map((write) => commits.add(write)));
  expect(await addAll('a', 'b')).toEqual(['stored', 'stored']);
  expect(commit).toHaveBeenCalledOnce();
  expect(await addAll('a', 'stale', 'b')).toEqual(['stored', 'conflict', 'stored']);
});

it('keeps a lone statement out of a transaction that fails beside it', async () => {
  const { connection, writer, reader } = await openStore();
  const tally = (key) => writer.$executeRaw`INSERT INTO "Tally" VALUES ('statistic', 'ruleset', ${key}, 1)`;
  let lone;
  const transact = writer.$transaction.bind(writer);
  writer.$transaction = (statements) =>
    transact(async (open) => {
      lone = connection.write([tally('lone')]);
      for (let left = statements.length; left > 0; left--) await open.tally.count();
      throw new Error('The disk is full');
    });
  await expect(connection.write(range(20).map(String).map(tally))).rejects.toThrow('The disk is full');
  await lone;
  expect(await reader.tally.findMany()).toMatchObject([{ item: 'lone' }]);
});

it.skipIf(POSTGRESQL)('commits the write that follows a failed COMMIT', async () => {
  const { connection, writer, reader } = await openStore();
  const tally = (key) => writer.$executeRaw`INSERT INTO "Tally" VALUES ('statistic', 'ruleset', ${key}, 1)`;
  const failingAtCommit = [
    writer.$executeRaw`PRAGMA defer_foreign_keys = ON`,
    writer.$executeRaw`INSERT INTO "Review" VALUES ('no such game', 1, '[]')`,
  ];
  await expect(connection.write(failingAtCommit)).rejects.toThrow();
  await connection.write([tally('acknowledged')]);
  expect(await reader.tally.findMany()).toMatchObject([{ item: 'acknowledged' }]);
});

it.skipIf(POSTGRESQL)('keeps the write-ahead log to about 4 MB', async () => {
  const dataDir = temporaryFolder();
  const { connection, writer } = await openStore(dataDir);
  for (const key of range(200))
    await connection.write([
      writer.$executeRaw`INSERT INTO "Tally" VALUES ('statistic', ${'x'.repeat(50_000)}, ${String(key)}, 1)`,
    ]);
  expect(statSync(join(dataDir, `${DATABASE_FILE}-wal`)).size).toBeLessThan(4.5e6);
});
