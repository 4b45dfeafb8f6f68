import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { MAX_WAITING, RATES, SOCKETS_PER_MEMBER } from '../limits/rate-limits';
import { systemClock } from '../runtime/clock';
import { MAX_PACKETS } from '../socket/server';
import { temporaryFolder } from '../testing/folders';
import { ManualClock, SECOND } from '../testing/manual-clock';
import { ownerWins, SMALL, tasksOf, testServer, until } from '../testing/test-server';

const exhausted = async (server, forwardedFor) => {
  const create = (from) => server.send('/games', { method: 'POST', body: '{}', headers: { 'X-Forwarded-For': from } });
  for (const index of range(RATES.newGames.points)) await create(forwardedFor(index));
  return async (from) => (await create(from)).status === 429;
};

it('ignores a forwarded address unless a proxy is declared', async () => {
  const isRefused = await exhausted(await testServer(), (index) => `198.51.100.${index % 200}`);
  expect(await isRefused('203.0.113.9')).toBe(true);
});

it('counts a forwarded address without its port', async () => {
  const isRefused = await exhausted(
    await testServer({ TRUST_PROXY: 'loopback' }),
    (port) => `198.51.100.7:${port}, 127.0.0.1:80`,
  );
  const others = ['198.51.100.7', '198.51.100.8:1', '[2001:db8::1]:1'];
  expect(await Promise.all(others.map(isRefused))).toEqual([true, false, false]);
});

it('behind a declared proxy, counts by the address that the proxy added, and by a whole IPv6 network', async () => {
  const isRefused = await exhausted(
    await testServer({ TRUST_PROXY: 'loopback' }),
    (index) => `198.51.100.${index % 200}, 2001:db8::${index}`,
  );
  expect([await isRefused('2001:db8::ffff'), await isRefused('2001:db8:0:1::1')]).toEqual([true, false]);
});

it('lets others play and check fleets while one address floods it with fleet checks', async () => {
  const [tasksFile, gate] = ['tasks.mjs', 'gate'].map((name) => join(temporaryFolder(), name));
  const real = JSON.stringify(pathToFileURL(tasksOf('battleship')));
  // The flood's checks take for as long as the test lets them.
  writeFileSync(
    tasksFile,
    `export * from ${real}; import { judge as real } from ${real}; import { existsSync } from 'node:fs';
    export async function judge(rules) { while (rules.width === 19 && !existsSync(${JSON.stringify(gate)})) await new Promise((on) => setTimeout(on, 5)); return real(rules); }`,
  );
  const server = await testServer({ TRUST_PROXY: 'loopback' }, systemClock, { battleship: tasksFile });
  const statuses = [];
  const flood = range(MAX_WAITING + 20).map(async () => {
    const init = {
      method: 'POST',
      body: JSON.stringify({ ...SMALL, width: 19 }),
      headers: { 'X-Forwarded-For': '203.0.113.9' },
    };
    statuses.push((await server.send('/rules/verdict', init)).status);
  });
  await until(() => expect(statuses).toEqual(Array(20).fill(429)));

  expect((await ownerWins(await server.battle())).body).toBe('win');
  expect(statuses).toHaveLength(20);
  writeFileSync(gate, '');
  await Promise.all(flood);
});

/** The computer's searches wait until they are let through. */
function heldSearches() {
  const [tasksFile, searches, gate] = ['tasks.mjs', 'searches', 'gate'].map((name) => join(temporaryFolder(), name));
  const real = JSON.stringify(pathToFileURL(tasksOf('checkers')));
  writeFileSync(
    tasksFile,
    `export * from ${real}; import { botMoves as real } from ${real}; import { appendFileSync, existsSync } from 'node:fs';
    export async function botMoves(turns) {
      for (const turn of turns) appendFileSync(${JSON.stringify(searches)}, turn.level + ':' + Math.round(turn.thinkingMs) + ' ');
      while (!existsSync(${JSON.stringify(gate)})) await new Promise((on) => setTimeout(on, 5));
      return real(turns);
    }`,
  );
  const asked = () =>
    readFileSync(searches, 'utf8')
      .trim()
      .split(' ')
      .map((search) => search.split(':'));
  return {
    tasksFile,
    letThrough: () => writeFileSync(gate, ''),
    levels: () => asked().map(([level]) => level),
    allowances: () => asked().map(([, milliseconds]) => Number(milliseconds)),
  };
}

const COMPUTER_TO_MOVE = { name: 'Eve', rules: 'checkers', side: 'white' };

it('has the computer answer others soon while one address has many games waiting for it', async () => {
  const { tasksFile, letThrough, levels } = heldSearches();
  const server = await testServer({ TRUST_PROXY: 'loopback' }, new ManualClock(), { checkers: tasksFile });
  const init = {
    method: 'POST',
    body: JSON.stringify({ ...COMPUTER_TO_MOVE, computer: 'cadet' }),
    headers: { 'X-Forwarded-For': '203.0.113.9' },
  };
  await Promise.all(range(30).map(() => server.send('/games', init)));
  await server.create({ ...COMPUTER_TO_MOVE, computer: 'captain' });

  letThrough();
  await until(() => expect(levels()).toHaveLength(31));
  expect(levels().slice(0, 25)).toContain('captain');
});

it('has the computer keep its level however long a turn waits, think for less, and skip games that have ended', async () => {
  const { tasksFile, letThrough, levels, allowances } = heldSearches();
  const clock = new ManualClock();
  const METRICS_TOKEN = 'a-token-for-the-metrics';
  const server = await testServer({ WORKER_THREADS: '1', METRICS_TOKEN }, clock, { checkers: tasksFile });
  const open = () => server.create({ ...COMPUTER_TO_MOVE, computer: 'captain' });
  const games = [await open()];
  await (await open()).post('resign');
  for (let game = 0; game < 8; game++) games.push(await open());
  await clock.advance(20 * SECOND);

  letThrough();
  for (const game of games) await until(async () => expect((await game.status()).moves).toHaveLength(1));
  expect(levels()).toEqual(games.map(() => 'captain'));
  expect(allowances()).toEqual([700, 88, 100, 117, 140, 175, 233, 350, 700]);
  expect(server.log.filter((line) => line.includes('thinks for less'))).toHaveLength(1);
  const metrics = await fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${METRICS_TOKEN}` } });
  expect(await metrics.text()).toContain('wardroom_computer_thinking_seconds_bucket{le="0.25"} 6');
});

it('tells a new game that the computer is overloaded, and takes games between people meanwhile', async () => {
  const { tasksFile, letThrough } = heldSearches();
  const clock = new ManualClock();
  const server = await testServer({ WORKER_THREADS: '1' }, clock, { checkers: tasksFile });
  const asked = { ...COMPUTER_TO_MOVE, computer: 'captain' };
  const [, waiting] = [await server.create(asked), await server.create(asked)];
  await clock.advance(3 * SECOND);

  const busy = { status: 429, body: { code: 'computer_busy' } };
  expect(await server.post('/games', asked)).toMatchObject(busy);
  expect(await (await server.create(COMPUTER_TO_MOVE)).post('invitebot')).toMatchObject(busy);
  expect(server.faults.splice(0)).toEqual([expect.stringContaining('overloaded')]);

  letThrough();
  await until(async () => expect((await waiting.status()).moves).toHaveLength(1));
  expect((await server.post('/games', asked)).status).toBe(201);
});

it('refuses a seat’s sockets past the limit, and an address’s, while those that are connected play on', async () => {
  const server = await testServer({ TRUST_PROXY: 'loopback' });
  const { owner, player } = await server.battle();
  for (const index of range(SOCKETS_PER_MEMBER))
    expect((await owner.connect()).socket.connected, String(index)).toBe(true);
  expect(await owner.listen().nth('connect_error')).toMatchObject({ code: 'too_busy' });

  const knock = async () =>
    (await fetch(`${server.url}/socket.io/?EIO=4&transport=polling`, { headers: { 'X-Forwarded-For': '203.0.113.9' } }))
      .status;
  for (let handshakes = 0; handshakes < RATES.sockets.points; handshakes++) await knock();
  expect(await knock()).toBe(403);
  expect(await (await player.connect()).socket.emitWithAck('shot', { id: 'a', round: 1, x: 0, y: 0 })).toEqual({
    ok: true,
  });
});

it('closes a socket that floods it, and refuses a flood of new games, while others play on', async () => {
  const server = await testServer({ TRUST_PROXY: 'loopback' });
  const { socket } = await (await server.create()).connect();
  const init = {
    method: 'POST',
    body: '{"name":"Eve","computer":"cadet"}',
    headers: { 'X-Forwarded-For': '203.0.113.9' },
  };
  const flood = Promise.all(range(RATES.newGames.points + 50).map(() => server.send('/games', init)));
  for (let packets = 0; packets <= MAX_PACKETS; packets++) socket.emit('sync');
  expect((await ownerWins(await server.battle())).body).toBe('win');
  await until(() => expect(socket.connected).toBe(false));
  expect((await flood).filter(({ status }) => status === 429)).toHaveLength(50);
});

it('serves metrics only to the holder of their token, and has no token in them or in its log', async () => {
  expect((await fetch(`${(await testServer()).url}/metrics`)).status).toBe(404);
  const METRICS_TOKEN = 'a-token-for-prometheus';
  const server = await testServer({ METRICS_TOKEN });
  const seats = await server.battle();
  await seats.owner.connect();
  await ownerWins(seats);
  await server.get(`${seats.owner.path}/nothing`);

  const scrape = (token) => fetch(`${server.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } });
  expect((await scrape('another-token-altogether')).status).toBe(401);
  const metrics = await (await scrape(METRICS_TOKEN)).text();
  for (const line of [
    'wardroom_games_finished_total{kind="battleship"} 1',
    'wardroom_sockets 1',
    'call="/api/games/:game/:session/shoot"',
  ])
    expect(metrics).toContain(line);
  expect(server.log.join()).toContain('/shoot');
  for (const secret of [seats.owner.session, seats.player.session, METRICS_TOKEN])
    expect(metrics + server.log.join()).not.toContain(secret);
});
