import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DATABASE_FILE } from '../store/sqlite';
import { openStore, POSTGRESQL, restoredFixture, runSql } from '../testing/databases';
import { DAY, ManualClock, MINUTE } from '../testing/manual-clock';
import { testServer, until } from '../testing/test-server';
import { checkGames } from './check';

async function faultsFoundIn(dataDir) {
  const store = await openStore(dataDir, 'inspect');
  const faults = {};
  for await (const { game, fault } of checkGames(store)) if (fault) faults[game] = fault;
  return faults;
}

const inGame = ({ game }, seq) => `"gameId" = '${game}' AND "seq" ${seq}`;

describe('a gap in a log', () => {
  it('cannot be written', async () => {
    const server = await testServer();
    const { game } = await server.create();
    const copyAs = (seq) =>
      runSql(
        server.dataDir,
        `INSERT INTO "LogEntry" SELECT "gameId", ${seq}, "by", "commandId", "answer", "version", '[]', "at"
        FROM "LogEntry" WHERE ${inGame({ game }, '= 1')}`,
      );
    await expect(copyAs(3)).rejects.toThrow('would leave a gap');
    await copyAs(2);
    await copyAs(3);
  });

  it('is not made when the database goes back in time: the game goes on from what is stored', async () => {
    const server = await testServer();
    const [{ owner, player }, other] = [await server.battle(), await server.battle()];
    const { seq } = await owner.status();
    for (const seat of [owner, player]) await seat.shoot('C3');
    const { socket } = await owner.connect();
    await runSql(server.dataDir, `DELETE FROM "LogEntry" WHERE ${inGame(owner, `> ${seq}`)}`);

    const replies = await Promise.all([owner.shoot('C4'), other.owner.shoot('C4')]);
    expect(replies.map(({ status }) => status)).toEqual([503, 202]);
    expect(server.faults.splice(0).join()).toContain(owner.game);
    await until(() => expect(socket.connected).toBe(false));
    expect((await owner.shoot('C4')).body).toBe('pending');
    expect(await owner.status()).toMatchObject({ round: 1, seq: seq + 1 });
    expect(await faultsFoundIn(server.dataDir)).toEqual({});
  });

  it('is not written over where the whole log is lost', async () => {
    const before = await testServer();
    const { game } = await before.create();
    await before.close();
    await runSql(before.dataDir, 'DELETE FROM "LogEntry"');
    const server = await testServer({ DATA_DIR: before.dataDir });
    expect((await server.get(`/games/${game}`)).body.ending).toBe('abandoned');
    expect(server.faults.splice(0).join()).toContain(game);
    expect(Object.keys(await faultsFoundIn(server.dataDir))).toEqual([game]);
  });

  it('in a released database lets it migrate, and ends that game at its last sound row', async () => {
    const { dataDir, games, writtenAt } = await restoredFixture('0.1.0');
    const [, , game, session] = games.battleship[0].split('/');
    await runSql(dataDir, `DELETE FROM "LogEntry" WHERE ${inGame({ game }, '= 8')}`);
    const found = { [game]: 'Its log has a gap: entry 8 is missing' };
    expect(await faultsFoundIn(dataDir)).toEqual(found);

    const clock = new ManualClock(writtenAt);
    const server = await testServer({ DATA_DIR: dataDir, RETENTION_DAYS: '2' }, clock);
    const owner = server.resume({ game, session });
    const status = await owner.status();
    expect(status).toMatchObject({ ending: 'abandoned', winner: '', round: 2, history: [{ round: 1 }] });
    expect((await owner.post('offer', { what: 'rematch' })).body.code).toBe('game_damaged');
    expect([await owner.status(), await faultsFoundIn(dataDir)]).toEqual([status, found]);
    expect(server.faults.map((line) => JSON.parse(line))).toMatchObject([{ game, missing: 8 }]);

    await clock.advance(2 * MINUTE);
    await clock.advance(3 * DAY);
    expect((await server.get(`/games/${game}`)).status).toBe(404);
    server.faults.splice(0);
  });
});

it.each([
  ['settings', ({ game }) => `UPDATE "Game" SET "settings" = '{' WHERE "id" = '${game}'`],
  ['entry', (credentials) => `UPDATE "LogEntry" SET "events" = '[7]' WHERE ${inGame(credentials, '= 1')}`],
])('a game with a bad row of %s is named, and takes no list, match or health check with it', async (_, spoil) => {
  const clock = new ManualClock();
  const before = await testServer({}, clock);
  const [sound, live] = [await before.battle({ public: true }), await before.battle({ public: true })];
  const { body: open } = await before.post('/quickmatch', { name: 'Ada' });
  await before.close();
  for (const credentials of [live.owner, open]) await runSql(before.dataDir, spoil(credentials));

  const server = await testServer({ DATA_DIR: before.dataDir }, clock);
  expect((await server.get(`/games/${live.owner.game}`)).status).toBe(503);
  expect(server.faults.splice(0).join()).toContain(live.owner.game);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect((await server.get('/games/live')).body.map(({ game }) => game)).toContain(sound.owner.game);
  expect((await server.post('/quickmatch', { name: 'Grace' })).body.seat).toBe('owner');
  expect(server.faults.splice(0).join()).toContain(open.game);
  expect(Object.keys(await faultsFoundIn(server.dataDir)).sort()).toEqual([live.owner.game, open.game].sort());
});

it.skipIf(POSTGRESQL)('lost pages of the file fail the health check before any player asks', async () => {
  const before = await testServer();
  const { owner } = await before.battle();
  await before.close();
  const { dataDir } = before;
  const file = await runSql(dataDir, `SELECT pgoffset, pgsize FROM dbstat WHERE name = 'LogEntry'`);
  const descriptor = openSync(join(dataDir, DATABASE_FILE), 'r+');
  for (const { pgoffset, pgsize } of file) writeSync(descriptor, Buffer.alloc(pgsize), 0, pgsize, pgoffset);
  closeSync(descriptor);

  const server = await testServer({ DATA_DIR: dataDir });
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
  expect((await server.get(`/games/${owner.game}`)).status).toBe(503);
  expect(server.faults.splice(0).at(-1)).toContain(owner.game);
  expect(await faultsFoundIn(dataDir)).toEqual({ [owner.game]: expect.stringContaining('malformed') });
});
