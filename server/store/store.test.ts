import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ROOT, temporaryFolder } from '../testing/folders';
import { testServer } from '../testing/test-server';
import { GroupCommit } from './group-commit';
import { DATABASE_FILE, Store } from './store';

it('syncs every commit to disk', async () => {
  const store = await Store.open(temporaryFolder(), ROOT);
  onTestFinished(() => store.close());
  const [{ synchronous }] = await store.writer.$queryRaw`PRAGMA synchronous`;
  expect(Number(synchronous)).toBe(2);
});

it('keeps no token on disk', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  const stored = readdirSync(server.dataDir)
    .map((file) => readFileSync(join(server.dataDir, file), 'latin1'))
    .join();
  expect(stored).toContain(owner.game);
  expect([owner, player].filter(({ session }) => stored.includes(session))).toEqual([]);
});

it('will not open a database from a newer version', async () => {
  const folder = temporaryFolder();
  await (await Store.open(folder, ROOT)).close();
  const database = new Database(join(folder, DATABASE_FILE));
  database
    .exec(`INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9999_future')`)
    .close();
  await expect(Store.open(folder, ROOT)).rejects.toThrow('written by a newer version of Wardroom');
});

it('leaves a file that is no database as it was', async () => {
  const folder = temporaryFolder();
  const text = 'Not a database. '.repeat(100);
  writeFileSync(join(folder, DATABASE_FILE), text);
  await expect(Store.open(folder, ROOT)).rejects.toThrow(/cannot open the database .*not a database/);
  expect(readFileSync(join(folder, DATABASE_FILE), 'utf8')).toBe(text);
});

it('commits writes that arrive together as one, and one by one after a conflict', async () => {
  const commit = vi.fn(async (writes) => (writes.includes('stale') ? 'conflict' : 'stored'));
  const commits = new GroupCommit(commit);
  const addAll = (...writes) => Promise.all(writes.map((write) => commits.add(write)));
  expect(await addAll('a', 'b')).toEqual(['stored', 'stored']);
  expect(commit).toHaveBeenCalledOnce();
  expect(await addAll('a', 'stale', 'b')).toEqual(['stored', 'conflict', 'stored']);
});
