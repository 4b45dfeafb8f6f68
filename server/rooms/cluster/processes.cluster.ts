import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { layoutKey } from '@/lib/battleship/statistics';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import { at, shuffledFleet } from '@/lib/testing/battles';
import { openStore, runSql } from '../../testing/databases';
import { ROOT, temporaryFolder } from '../../testing/folders';
import { ManualClock, MINUTE, SECOND } from '../../testing/manual-clock';
import { listen, SMALL, testServer, until } from '../../testing/test-server';

/** Two servers that share nothing but the database, which they migrate at the same moment. */
async function twoServers(clock?) {
  const DATA_DIR = temporaryFolder();
  return Promise.all([testServer({ DATA_DIR }, clock), testServer({ DATA_DIR }, clock)]);
}

async function battleAcross(more = {}, clock?) {
  const [one, other] = await twoServers(clock);
  const owner = await one.create(more);
  const player = await other.join(owner);
  for (const seat of [owner, player]) await seat.place();
  return { one, other, owner, player, clients: [await owner.connect(), await player.connect()] };
}

const entriesBy = async ({ dataDir }, by) =>
  (await runSql(dataDir, `SELECT "events" FROM "LogEntry" WHERE "by" = '${by}'`)).map(({ events }) => events);

it('processes that start together migrate once', async () => {
  const folder = temporaryFolder();
  await Promise.all(range(6).map(() => openStore(folder)));
  expect(await runSql(folder, 'SELECT migration_name FROM _prisma_migrations')).toHaveLength(
    readdirSync(join(ROOT, 'prisma/postgresql/migrations')).length - 1,
  );
});

it('players on two processes get each round, message and result once, and their rematch', async () => {
  const { one, other, owner, player, clients } = await battleAcross();
  await player.post('chat', 'Ahoy');
  for (const [index, cell] of ['A1', 'B1', 'E5'].entries()) {
    const shot = { id: cell, round: index + 1, ...at(cell) };
    await Promise.all(
      clients.map(async ({ socket, nth }) => {
        await nth('round', index + 1);
        expect(await socket.emitWithAck('shot', shot)).toEqual({ ok: true });
      }),
    );
    // A resend to the other process.
    expect((await other.resume(owner).post('shoot', shot)).status).toBe(202);
  }
  for (const { nth, received } of clients) {
    await nth('game_result');
    expect(received('announce').map(({ round }) => round)).toEqual([1, 2, 3]);
    expect(JSON.stringify(received('update')).match(/Ahoy/g)).toHaveLength(1);
  }
  expect((await one.get(`/stats/placements?rules=${layoutKey(SMALL)}`)).body.fleets).toBe(2);
  await Promise.all([owner, player].map((seat) => seat.post('offer', { what: 'rematch' })));
  expect(await runSql(one.dataDir, 'SELECT id FROM "Game"')).toHaveLength(2);
});

it('a waiting request is woken by a move on the other process', async () => {
  const { owner, player } = await battleAcross();
  const waiting = owner.status(`?after=${(await owner.status()).seq}&wait=60`);
  await player.shoot('C3');
  expect(await waiting).toMatchObject({ turn: 'owner' });
});

it('presence is shared: a second tab elsewhere keeps a seat present, and a process that comes later is told', async () => {
  const {
    one,
    other,
    owner,
    player,
    clients: [host, guest],
  } = await battleAcross();
  const presentAt = async ({ socket }) => (await socket.emitWithAck('sync', { seq: 0 })).present;
  const late = await (await testServer({ DATA_DIR: one.dataDir })).resume(owner).connect();
  await until(async () => expect(await presentAt(late)).toEqual({ owner: true, player: true }));

  const secondTab = await one.resume(player).connect();
  await other.close();
  expect([await presentAt(host), host.received('left'), guest.socket.connected]).toEqual([
    { owner: true, player: true },
    [],
    false,
  ]);
  secondTab.socket.disconnect();
  for (const { nth } of [host, late]) expect(await nth('left')).toEqual({ seat: 'player' });
  await until(async () => expect((await owner.chat()).filter(({ code }) => code === 'left')).toHaveLength(1));
});

it('the lobby of one process hears of a game that is opened on another, and quick match pairs across them', async () => {
  const servers = await twoServers();
  const lobby = listen(servers[1].url + LOBBY_NAMESPACE);
  await until(async () => {
    await servers[0].create({ public: true });
    expect(lobby.received('changed')).not.toEqual([]);
  });
  const allCredentials = await Promise.all(
    range(20).map(async (index) => (await servers[index % 2].post('/quickmatch', { name: 'Mary' })).body),
  );
  expect([
    new Set(allCredentials.map(({ game }) => game)).size,
    new Set(allCredentials.map(({ game, seat }) => game + seat)).size,
  ]).toEqual([10, 20]);
});

it('a timer that both processes hold runs out once', async () => {
  const clock = new ManualClock();
  const { one, clients } = await battleAcross({ timer: 15 }, clock);
  await clock.advance(15 * SECOND);
  for (const { nth } of clients) expect(await nth('announce')).toMatchObject({ round: 1 });
  expect((await entriesBy(one, 'house')).filter((events) => events.includes('lapsed'))).toHaveLength(1);
});

it('the computer moves once, and keeps no script waiting, whichever process is asked', async () => {
  const clock = new ManualClock();
  const servers = await twoServers(clock);
  const credentials = await servers[0].create({ rules: 'quick', computer: 'cadet' });
  const seats = servers.map((server) => server.resume(credentials));
  await Promise.all(seats.map((seat) => seat.connect()));
  await seats[1].place(shuffledFleet((await credentials.status()).ruleset, 1));
  for (const round of range(4)) {
    const { map } = (await seats[round % 2].status()).player;
    const y = map.findIndex((row) => row.includes(0));
    expect((await seats[round % 2].post('shoot', { x: map[y].indexOf(0), y })).body).toMatch(/miss|hit|sink/);
  }
  await until(async () => expect(await entriesBy(servers[0], 'player')).toHaveLength(1 + 5));
  await clock.advance(MINUTE);
  expect(await entriesBy(servers[0], 'player')).toHaveLength(1 + 5);
});

it('a challenge, a sign-out and an erasure on one process reach the pages and the cache of the other', async () => {
  const [one, other] = await twoServers();
  const [ada, grace] = [await one.player('Ada Lovelace'), await one.player('Grace')];
  const page = other.as(grace).listen();
  await page.nth('state');
  const owner = await ada.create({ rules: 'checkers', opponent: grace.player, message: 'My greeting' });
  await until(() => expect(page.received('state').at(-1).challenges).toMatchObject([{ game: owner.game }]));

  const player = await other.as(grace).join(owner);
  const table = await player.connect();
  await owner.post('chat', 'My words');
  await until(async () => expect(JSON.stringify(await player.chat())).toContain('My words'));
  await ada.delete('/me');
  await until(async () => {
    const shown = [await player.status(), await player.chat(), (await other.get(`/games/${owner.game}`)).body];
    expect(JSON.stringify(shown)).not.toMatch(/Lovelace|My /);
    expect((await other.as(ada).get('/me')).status).toBe(401);
  });

  await grace.delete('/me/devices/this');
  await page.nth('signed_out');
  await until(() => expect(table.socket.connected).toBe(false));
  expect((await other.get(player.path)).body.code).toBe('no_such_session');
});

it('two who ask different processes for a match at once meet', async () => {
  const servers = await twoServers();
  const players = await Promise.all(servers.map((server) => server.player('Ada')));
  const [first, second] = await Promise.all(players.map((player) => player.match({ ranked: true })));
  expect([first.game, [first.seat, second.seat].sort()]).toEqual([second.game, ['owner', 'player']]);
});
