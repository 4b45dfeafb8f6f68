import { resolve } from 'node:path';
import { pino } from 'pino';
import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { PLAYER_NAMESPACE } from '@/lib/protocol/limits';
import { errorSchema } from '@/lib/protocol/room';
import { at, fleet, rules } from '@/lib/testing/battles';
import { readConfig } from '../config';
import { systemClock } from '../runtime/clock';
import { startServer } from '../server';
import { databaseUrlFor } from './databases';
import { ROOT, temporaryFolder } from './folders';

export const tasksOf = (kind) => resolve(ROOT, `.dev/test/tasks/${kind}.js`);
export const SMALL = rules(5, 5, [2, 1]);
export const SHIPS = fleet('A1-2', 'E5-1');

export function until(condition) {
  return vi.waitFor(condition, { timeout: 30_000, interval: 5 });
}

/** A socket that remembers what it was sent. */
export function listen(url, auth?) {
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  const frames = [];
  socket.onAny((name, payload) => frames.push([name, payload]));
  socket.on('connect_error', (error) => frames.push(['connect_error', error.data]));
  onTestFinished(() => void socket.disconnect());
  const received = (name) => frames.filter(([other]) => other === name).map(([, payload]) => payload);
  const nth = (name, count = 1) =>
    until(() => {
      expect(received(name).length, name).toBeGreaterThanOrEqual(count);
      return received(name)[count - 1];
    });
  return { socket, frames, received, nth };
}

/** Every reply in every test is held against what the OpenAPI document says of it. */
function expectAsDocumented(routes, request, { status, body }) {
  if (status >= 400) return void errorSchema.parse(body);
  const operation = routes.find(({ method, path }) =>
    new RegExp(`^${method} ${path.replace(/{\w+}/g, '[^/]+')}/?(\\?|$)`).test(request),
  );
  expect([status, operation.reply.parse(body)]).toEqual([operation.status ?? 200, body]);
}

/** Whether the computer is hurried depends on the machine that runs the test. */
const isFault = ({ level, thinkingMs }) => level >= 40 && thinkingMs === undefined;

/** The whole server but its pages, on a free port of loopback. The test fails if it logs a fault. */
export async function testServer(environment = {}, clock = systemClock, tasksFiles = {}) {
  const { DATA_DIR = temporaryFolder() } = environment;
  const config = readConfig(
    {
      PORT: '0',
      HOST: '127.0.0.1',
      DATA_DIR,
      DATABASE_URL: await databaseUrlFor(DATA_DIR),
      BOT_DELAY_MS: '0',
      ...environment,
    },
    {},
    ROOT,
  );
  const [faults, log] = [[], []];
  const running = await startServer({
    config,
    root: ROOT,
    tasksFileOf: (kind) => tasksFiles[kind] ?? tasksOf(kind),
    clock,
    loadPages: async () => (_, response) => response.end('a page'),
    logger: pino({ level: 'debug' }, { write: (line) => (isFault(JSON.parse(line)) ? faults : log).push(line) }),
  });
  let closed;
  const close = () => (closed ??= running.close());
  onTestFinished(async () => {
    await close();
    expect(faults).toEqual([]);
  });
  const url = `http://127.0.0.1:${running.address.port}`;

  async function send(path, init) {
    const response = await fetch(`${url}/api${path}`, init);
    const reply = { status: response.status, body: await response.json() };
    expectAsDocumented(running.routes, `${init.method ?? 'GET'} /api${path}`, reply);
    return reply;
  }
  const get = (path) => send(path, {});
  const post = (path, body) => send(path, { method: 'POST', body: JSON.stringify(body) });

  /** Acts with credentials, which may be from an earlier server on the same data. */
  function resume({ game, session }) {
    const path = `/games/${game}/${session}`;
    const chat = async (query = '') => (await get(`${path}/chat${query}`)).body;
    return {
      game,
      session,
      path,
      chat,
      said: async () => (await chat()).filter(({ by }) => by).map(({ name, message }) => `${name}: ${message}`),
      status: async (query = '') => (await get(path + query)).body,
      post: (action, body?) => post(`${path}/${action}`, body),
      place: (ships = SHIPS, arranged = false) => post(`${path}/setmap`, { ships, arranged }),
      shoot: (cell, more = {}) => post(`${path}/shoot`, { ...at(cell), ...more }),
      listen: () => listen(url, { game, session }),
      async connect() {
        const client = listen(url, { game, session });
        await client.nth('init');
        return client;
      },
    };
  }

  function seat({ status, body: credentials }) {
    expect(status, credentials.error).toBeLessThan(300);
    return resume(credentials);
  }
  const watch = async ({ game }, more = {}) =>
    seat(await post(`/games/${game}/connect/guest`, { name: 'Hedy', ...more }));
  const create = async (more = {}) => seat(await post('/games', { username: 'Ada', rules: SMALL, ...more }));
  const join = async ({ game }, more = {}) =>
    seat(await post(`/games/${game}/connect/player`, { name: 'Grace', ...more }));

  /** Both fleets are `ships`, and round 1 is open. */
  async function battle({ ships = SHIPS, ...more } = {}) {
    const owner = await create(more);
    const player = await join(owner);
    for (const one of [owner, player]) expect((await one.place(ships)).body).toBe('ok');
    return { owner, player };
  }

  /** Acts with a player's token, which may be from an earlier server on the same data. */
  function as({ player, token }) {
    const headers = { Authorization: `Bearer ${token}` };
    const ownPost = (path, body?) => send(path, { method: 'POST', headers, body: JSON.stringify(body) });
    const ownGet = (path) => send(path, { headers });
    return {
      player,
      token,
      get: ownGet,
      post: ownPost,
      delete: (path) => send(path, { method: 'DELETE', headers }),
      read: async (path) => (await ownGet(path)).body,
      create: async (more = {}) => seat(await ownPost('/games', { rules: SMALL, ...more })),
      join: async ({ game }, more = {}) => seat(await ownPost(`/games/${game}/connect/player`, more)),
      watch: async ({ game }, more = {}) => seat(await ownPost(`/games/${game}/connect/guest`, more)),
      match: async (more = {}) => (await ownPost('/quickmatch', more)).body,
      listen: () => listen(url + PLAYER_NAMESPACE, { token }),
    };
  }
  const player = async (name, more = {}) => as((await post('/players', { name, ...more })).body);

  return {
    as,
    player,
    url,
    routes: running.routes,
    faults,
    log,
    dataDir: config.dataDir,
    close,
    send,
    get,
    post,
    create,
    join,
    watch,
    resume,
    battle,
  };
}

/** The owner sinks SHIPS in three rounds, in which the player misses. */
export async function ownerWins({ owner, player }) {
  let answer;
  for (const [index, cell] of ['A1', 'B1', 'E5'].entries()) {
    await player.shoot(`C${index + 2}`);
    answer = await owner.shoot(cell);
  }
  return answer;
}

/** A game of checkers between two players, in which both have moved. */
export async function underWay(host, guest, more = {}) {
  const owner = await host.create({ rules: 'checkers', ...more });
  const player = await guest.join(owner);
  expect((await owner.post('move', { move: '11-15' })).body).toBe('ok');
  expect((await player.post('move', { move: '22-18' })).body).toBe('ok');
  return { owner, player };
}

/** The same, until the loser has resigned. */
export async function beats(winner, loser, more = {}) {
  const seats = await underWay(winner, loser, more);
  expect((await seats.player.post('resign')).body).toBe('ok');
  return seats;
}
