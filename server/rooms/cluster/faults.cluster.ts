import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { Scripted } from '@/e2e/support/scripted';
import { ServerProcess } from '@/e2e/support/server';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import { databaseUrlFor, query } from '../../testing/databases';
import { playThroughKills } from '../../testing/fault-run';
import { temporaryFolder } from '../../testing/folders';
import { throwawayPostgresql } from '../../testing/postgresql';
import { listen, SMALL, until } from '../../testing/test-server';

async function started(DATABASE_URL) {
  const server = new ServerProcess();
  onTestFinished(() => server.dispose());
  const start = () => server.start({ DATABASE_URL, RATE_LIMITS: 'off' });
  await start();
  return Object.assign(server, { killAndRestart: () => server.stop('SIGKILL').then(start) });
}

async function twoProcesses(url) {
  return Promise.all([started(url), started(url)]);
}

async function seatedAcross(servers) {
  const seats = await new Scripted(servers[0]).battle(SMALL);
  const clients = [listen(servers[0].url, seats.owner), listen(servers[1].url, seats.player)];
  for (const { nth } of clients) await nth('round');
  return clients;
}

async function hearEachOther(servers) {
  const lobby = listen(servers[1].url + LOBBY_NAMESPACE);
  await until(async () => {
    await servers[0].call('/games', { name: 'Ada', public: true });
    expect(lobby.received('changed')).not.toEqual([]);
  });
}

it('ten SIGKILLs of one of two processes lose nothing, repeat nothing and stall nothing', async () => {
  const servers = await twoProcesses(await databaseUrlFor(temporaryFolder()));
  const { games, faults } = await playThroughKills({
    urls: servers.map(({ url }) => url),
    killAndRestart: servers[0].killAndRestart,
    kills: 10,
    seed: 2,
  });
  expect(faults).toEqual([]);
  expect(games).toBeGreaterThanOrEqual(12);
}, 300_000);

it('the players of a killed process are seen to have left', async () => {
  const servers = await twoProcesses(await databaseUrlFor(temporaryFolder()));
  const [, survivor] = await seatedAcross(servers);
  await servers[0].stop('SIGKILL');
  await until(async () => expect((await survivor.socket.emitWithAck('sync', { seq: 0 })).present.owner).toBe(false));
  expect(survivor.received('left')).toContainEqual({ seat: 'owner' });
});

it('a shot that waits too long for a lock is refused, and does not go through later', async () => {
  const url = await databaseUrlFor(temporaryFolder());
  const server = await started(url);
  const [{ socket }] = await seatedAcross([server, server]);
  const holder = new pg.Client(url);
  await holder.connect();
  onTestFinished(() => holder.end());
  const entries = async () => (await holder.query('SELECT seq FROM "LogEntry"')).rowCount;
  const before = await entries();
  await holder.query('BEGIN; LOCK "LogEntry" IN SHARE MODE');

  expect(await socket.emitWithAck('shot', { id: 'a', round: 1, x: 0, y: 0 })).toMatchObject({ code: 'try_again' });
  await holder.query('COMMIT');
  // Locks are granted in turn, so this one comes after any write that was still waiting.
  await holder.query('BEGIN; LOCK "LogEntry" IN SHARE MODE; COMMIT');
  expect(await entries()).toBe(before);
});

it('the database crashes and returns, twice, and play resumes by itself', async () => {
  const database = await throwawayPostgresql();
  onTestFinished(database.dispose);
  const servers = await twoProcesses(database.url);
  const clients = await seatedAcross(servers);
  const health = () => Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/healthz`)).status));

  for (const round of [1, 2]) {
    const shot = { id: `${round}`, round, x: round - 1, y: 0 };
    database.stop();
    expect(await clients[0].socket.emitWithAck('shot', shot)).toMatchObject({ code: 'try_again' });
    expect([await health(), clients[1].received('announce').length]).toEqual([[503, 503], round - 1]);

    database.start();
    for (const { socket } of clients)
      await until(async () => expect(await socket.emitWithAck('shot', shot)).toEqual({ ok: true }));
    for (const { nth } of clients) expect(await nth('announce', round)).toMatchObject({ round });
    expect(await health()).toEqual([200, 200]);
    await hearEachOther(servers);
  }
  for (const server of servers) expect(await server.stop('SIGTERM')).toBe(0);
});

it('the processes hear each other again after a standby, which refuses listeners, has been promoted', async () => {
  const database = await throwawayPostgresql();
  onTestFinished(database.dispose);
  const servers = await twoProcesses(database.url);
  database.stop();
  database.startAsStandby();

  const listeners = async () =>
    (await query(database.url, "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")).rows;
  const refusals = () => readFileSync(join(database.dataDir, '../log'), 'utf8').match(/cannot execute LISTEN/g) ?? [];
  await until(() => expect(refusals().length).toBeGreaterThan(5));
  await query(database.url, 'SELECT pg_promote()');
  await hearEachOther(servers);
  await until(async () => expect(await listeners()).toHaveLength(2));
});
