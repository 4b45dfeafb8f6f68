import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { POSTGRESQL, runSql } from '../testing/databases';
import { DAY, ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { listen, testServer, underWay, until } from '../testing/test-server';

const BLITZ = { clock: { initial: 60, increment: 2 } };

async function begun(time = BLITZ, environment = {}) {
  const clock = new ManualClock();
  const server = await testServer(environment, clock);
  return { clock, server, ...(await underWay(server, server, time)) };
}

/** As stored, so that asking does not make the server look at the game. */
const stagesIn = async ({ dataDir }) => (await runSql(dataDir, 'SELECT "stage" FROM "Game"')).map(({ stage }) => stage);

const eventsIn = async ({ dataDir }) => JSON.stringify(await runSql(dataDir, 'SELECT "events" FROM "LogEntry"'));

describe('a time control', () => {
  it('is at most one of the three, within its limits, and is echoed', async () => {
    const server = await testServer();
    for (const path of ['/games', '/quickmatch']) {
      const ask = async (time) => (await server.post(path, { name: 'Ada', ...time })).body;
      for (const time of [
        { ...BLITZ, days: 1 },
        { ...BLITZ, timer: 15 },
        { days: 1, timer: 15 },
      ])
        expect((await ask(time)).error).toContain('only one of timer, clock and days');
      expect((await ask({ days: 4 })).error).toContain('1, 2, 3, 5, 7, 14');
      expect((await ask({ clock: { initial: 9, increment: 0 } })).error).toMatch(/clock.initial.*10 to 10800/);
      expect((await ask({ clock: { initial: 10, increment: 181 } })).error).toMatch(/clock.increment.*0 to 180/);
      const statusWith = async (time) => server.resume(await ask(time)).status();
      expect(await statusWith({ ...BLITZ, timer: 0 })).toMatchObject({
        ...BLITZ,
        days: null,
        remaining: { owner: 60, player: 60 },
      });
      expect(await statusWith({ days: 3, clock: null })).toMatchObject({ clock: null, days: 3, remaining: null });
    }
  });

  it('keeps seekers apart, unless it is only seconds a round', async () => {
    const server = await testServer();
    const times = [BLITZ, { clock: { initial: 60, increment: 3 } }, { days: 1 }, {}];
    const games = [];
    for (const time of [...times, ...times.slice(0, 3), { timer: 60 }])
      games.push((await server.post('/quickmatch', { name: 'Ada', ...time })).body.game);
    expect([new Set(games).size, games.slice(4)]).toEqual([4, games.slice(0, 4)]);
  });
});

describe('a clock', () => {
  it('falls when the lag allowance ends, with nobody there, and its times go into the replay and the PDN', async () => {
    const { clock, server, owner } = await begun();
    await clock.advance(5 * SECOND);
    await owner.post('move', { move: '15x22' });
    await clock.advance(60_709);
    expect(await stagesIn(server)).toEqual(['playing']);
    await clock.advance(300);
    expect(await stagesIn(server)).toEqual(['finished']);
    expect(await owner.status()).toMatchObject({
      winner: 'owner',
      ending: 'timeout',
      remaining: { owner: 57, player: 0 },
    });
    expect((await server.get(`/games/${owner.game}/replay`)).body.times.map((left) => left.owner)).toEqual([
      60_000, 60_000, 57_000,
    ]);
    const { pdn } = (await server.get(`${owner.path}/pdn`)).body;
    expect(pdn).toMatch(
      /\[TimeControl "60\+2"\].*1\. 11-15 {\[%clk 0:01:00\]} 22-18 {\[%clk 0:01:00\]} 2\. 15x22\s{\[%clk 0:00:57\]}/s,
    );
  });

  it('gives back the lag that was measured on a socket', async () => {
    const { clock, server, owner } = await begun();
    const sockets = [];
    const proxy = createServer((near) => {
      const far = connect(Number(new URL(server.url).port), '127.0.0.1');
      sockets.push(
        near.on('error', () => undefined),
        far.on('error', () => undefined),
      );
      far.pipe(near);
      near.on('data', (data) => setTimeout(() => far.write(data), 200));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const { socket, nth } = listen(`http://127.0.0.1:${proxy.address().port}`, {
      game: owner.game,
      session: owner.session,
    });
    onTestFinished(() => void (proxy.close(), sockets.forEach((one) => one.destroy())));
    await nth('init');
    await clock.advance(5 * SECOND);
    await socket.emitWithAck('play', { move: '15x22' });
    const { remaining } = await owner.status();
    expect([remaining.owner > 57.19, remaining.owner <= 58]).toEqual([true, true]);
  });
});

describe.each([
  ['a clock', BLITZ, 60],
  ['seconds a round', { timer: 60 }, 60],
  ['days', { days: 1 }, 86_400],
])('with %s', (_, time, seconds) => {
  async function withFiveSecondsLeft() {
    const game = await begun(time);
    await game.clock.advance((seconds - 5) * SECOND);
    return game;
  }

  it('a restart is given back, with five seconds more, and the game then ends though nobody returns', async () => {
    const { clock, server, owner } = await withFiveSecondsLeft();
    await server.close();
    await clock.advance(30 * DAY);
    const again = await testServer({ DATA_DIR: server.dataDir }, clock);
    await until(async () => expect(await eventsIn(again)).toContain('resumed'));
    await clock.advance(10 * SECOND - 1);
    expect(await stagesIn(again)).toEqual(['playing']);
    await clock.advance(SECOND + 1);
    await until(async () => expect(await stagesIn(again)).toEqual(['finished']));
    expect((await again.resume(owner).status()).ending).toBe('timeout');
  });

  it('so is time in which the process was held up', async () => {
    const { clock, owner } = await withFiveSecondsLeft();
    await clock.freeze(MINUTE);
    expect(await owner.status()).toMatchObject({ ending: null, secondsLeft: 10 });
  });

  it.each([DAY, -DAY])('a step of the system’s clock by %i changes nothing', async (step) => {
    const { clock, owner } = await withFiveSecondsLeft();
    clock.step = step;
    expect(await owner.status()).toMatchObject({ ending: null, secondsLeft: 5 });
    await clock.advance(2 * SECOND);
    expect(await owner.status()).toMatchObject({ ending: null, secondsLeft: 3 });
  });

  it('nor does a game that cannot be read', async () => {
    const { clock, server, owner } = await withFiveSecondsLeft();
    const copy = `'${'a'.repeat(owner.game.length)}', 1, '{', "kind", "rules", "createdAt", 'finished', "public", "owner", "player", "greeting", "changedAt", "listedUntil"`;
    const columns =
      '"id", "version", "settings", "kind", "rules", "createdAt", "stage", "public", "owner", "player", "greeting", "changedAt", "listedUntil"';
    await runSql(server.dataDir, `INSERT INTO "Game" (${columns}) SELECT ${copy} FROM "Game"`);
    expect((await server.get(`/games/${'a'.repeat(owner.game.length)}`)).status).toBe(503);
    await clock.advance(2 * SECOND);
    expect([(await owner.status()).secondsLeft, server.faults.splice(0).length]).toEqual([3, 1]);
  });

  it.runIf(POSTGRESQL)(
    'nor does a deploy of one process out of two, even to a machine whose time is wrong',
    async () => {
      const { clock, server, owner } = await withFiveSecondsLeft();
      clock.step = DAY;
      const second = await testServer({ DATA_DIR: server.dataDir }, clock);
      await server.close();
      expect(second.faults.splice(0).join()).toContain('another time');
      await clock.advance(2 * SECOND);
      expect((await second.resume(owner).status()).secondsLeft).toBe(3);
    },
  );
});

it.skipIf(POSTGRESQL)('a lone server takes up the system’s time after its machine has slept', async () => {
  const { clock, server, owner } = await begun();
  clock.step = DAY;
  await clock.advance(SECOND);
  expect((await server.get(`${owner.path}/overview`)).body.now).toBe(clock.now());
});

it.each([30 * SECOND, 400 * DAY])('a restart with the system’s time set back by %i refills nothing', async (step) => {
  const { clock, server, owner } = await begun();
  await clock.advance(56 * SECOND);
  await server.close();
  clock.step = -step;
  const again = await testServer({ DATA_DIR: server.dataDir }, clock);
  await until(async () => expect(await eventsIn(again)).toContain('resumed'));
  expect((await again.resume(owner).status()).remaining).toEqual({ owner: 9, player: 60 });
});

it('a step of the system’s clock ends no game that has no deadline', async () => {
  const { clock, server, owner } = await begun({});
  const games = [owner, await server.create(), await server.create({ days: 3 })];
  clock.step = 8 * DAY;
  for (let minute = 0; minute < 2; minute++) await clock.advance(MINUTE);
  for (const game of games) expect((await game.status()).ending).toBeNull();
});

it.skipIf(POSTGRESQL)('a game whose writes fail gets that time back, and no other game does', async () => {
  const { clock, server, owner } = await begun();
  const other = (await underWay(server, server, BLITZ)).owner;
  await runSql(
    server.dataDir,
    `CREATE TRIGGER stuck BEFORE INSERT ON "LogEntry" WHEN NEW."gameId" = '${owner.game}' BEGIN SELECT RAISE(FAIL, 'No'); END`,
  );
  for (let second = 0; second < 3; second++) {
    await clock.advance(10 * SECOND);
    expect((await owner.post('move', { move: '15x22' })).status).toBe(503);
  }
  await runSql(server.dataDir, 'DROP TRIGGER stuck');
  expect([(await owner.status()).secondsLeft, (await other.status()).secondsLeft]).toEqual([55, 30]);
  server.faults.splice(0);
});

it('a player’s pages are told in which games it is their move, soonest deadline first', async () => {
  const server = await testServer();
  const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
  const games = [];
  for (const time of [{}, { days: 7 }, BLITZ, { days: 1 }]) games.push((await underWay(ada, grace, time)).owner);
  const { received } = ada.listen();
  const turnsAre = (...places) =>
    until(() => expect(received('state').at(-1).turns).toEqual(places.map((place) => games[place].game)));
  await turnsAre(3, 1, 0);
  await games[3].post('move', { move: '15x22' });
  await turnsAre(1, 0);
});
