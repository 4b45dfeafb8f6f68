import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { audit, auditReplay } from '@/lib/battleship/fair-play/audit';
import { extendTranscript } from '@/lib/battleship/fair-play/transcript';
import { allCells, cellName } from '@/lib/battleship/grid';
import { shipAt } from '@/lib/battleship/ship';
import { daysAfter, passedEverywhereAt, utcDateAt } from '@/lib/calendar';
import { fleet } from '@/lib/testing/battles';
import { MAX_FLEETS_A_DAY, MAX_HUNTERS } from '../../players/hunts';
import { POSTGRESQL, runSql } from '../../testing/databases';
import { DAY, ManualClock, SECOND } from '../../testing/manual-clock';
import { SHIPS, SMALL, testServer, until } from '../../testing/test-server';

async function site(environment = {}) {
  const clock = new ManualClock();
  const server = await testServer({ RATE_LIMITS: 'off', ...environment }, clock);
  const [ada, grace, hedy] = [await server.player('Ada'), await server.player('Grace'), await server.player('Hedy')];
  const seated = ({ status, body }) => (expect(status, body.error).toBe(201), server.resume(body));
  return {
    ...{ clock, server, ada, grace, hedy },
    today: utcDateAt(clock.now()),
    daily: async (player, date?) => seated(await player.post('/daily', { date })),
    hide: async (ships = SHIPS) => (await ada.post('/hunts', { rules: SMALL, ships })).body.hunt,
    start: async (player, hunt) => seated(await player.post(`/hunts/${hunt}/start`)),
  };
}

async function fire(hunter, cells) {
  for (const cell of cells) expect((await hunter.shoot(cell)).status).toBe(202);
}

/** Gives up, and so learns where the ships are. */
async function peek(player, hunter) {
  expect((await hunter.post('resign')).body).toBe('ok');
  return (await player.read(`/games/${hunter.game}/replay`)).table.fleets.player.flat().map(cellName);
}

const WINNING = ['A1', 'B1', 'E5'];
const refusalIn = ({ status, body }) => [status, body.code];

describe('the daily fleet', () => {
  it('is the same for everyone, is hunted once by each, and outlasts a restart', async () => {
    const { clock, server, ada, grace, hedy, today, daily } = await site();
    const [adas, graces] = await Promise.all([daily(ada), daily(grace, today)]);
    expect(await adas.status()).toMatchObject({ turn: 'owner', you: 'owner' });
    expect((await server.get(`/daily/${today}`)).body).toMatchObject({ finished: 0, shots: {}, isOpen: false });
    const ships = await peek(ada, adas);
    expect(ships).toHaveLength(17);
    await fire(graces, ships.slice(0, 5));
    await server.close();

    const next = await testServer({ DATA_DIR: server.dataDir, RATE_LIMITS: 'off' }, clock);
    for (const [player, { game }] of [
      [ada, adas],
      [grace, graces],
    ])
      expect((await next.as(player).post('/daily', {})).body.game).toBe(game);
    await fire(next.resume(graces), ships.slice(5));
    const water = allCells({ width: 10, height: 10 })
      .map(cellName)
      .find((cell) => !ships.includes(cell));
    await fire(next.resume((await next.as(hedy).post('/daily')).body), [water, ...ships]);
    const figures = await next.as(grace).read(`/daily/${today}`);
    expect(figures).toMatchObject({ finished: 2, shots: { 17: 1, 18: 1 } });
    expect(figures.admiral).toBeGreaterThanOrEqual(17);
    expect((await next.get('/stats/placements?rules=standard')).body.fleets).toBe(0);
  });

  it.runIf(POSTGRESQL)('is one fleet for processes that first ask at the same instant', async () => {
    const { clock, server, ada, grace, today } = await site();
    const other = await testServer({ DATA_DIR: server.dataDir, RATE_LIMITS: 'off' }, clock);
    for (const date of range(5).map((days) => daysAfter(today, -days))) {
      const players = [ada, other.as(grace), other.as(ada)];
      const replies = await Promise.all(players.map((player) => player.post('/daily', { date })));
      const [adas, graces, again] = replies.map(({ body }) => server.resume(body));
      expect(again.game).toBe(adas.game);
      expect(await peek(grace, graces)).toEqual(await peek(ada, adas));
    }
  });

  it('makes a streak of the days that counted, and is practice once its date has passed everywhere', async () => {
    const { clock, server, ada, grace, hedy, today, daily } = await site();
    async function sink(date) {
      const ships = await peek(hedy, await daily(hedy, date));
      await fire(await daily(ada, date), ships);
      return ships;
    }
    const [old, tomorrow] = [daysAfter(today, -2), daysAfter(today, 1)];
    const [, ships] = [await sink(old), await sink(today), await sink(tomorrow)];
    const { streak, days } = await ada.read(`/me/daily?date=${tomorrow}`);
    expect([streak, days[old].shots, days[today].shots]).toEqual([2, null, 17]);
    expect((await hedy.read('/me/daily')).streak).toBe(0);
    expect((await server.get(`/daily/${old}`)).body).toMatchObject({ finished: 0, isOpen: true });

    const late = await daily(grace, today);
    await fire(late, ships.slice(1));
    await clock.advance(passedEverywhereAt(today) - clock.now());
    await fire(late, ships.slice(0, 1));
    expect((await server.get(`/daily/${today}`)).body).toMatchObject({ finished: 1, isOpen: true });
    expect((await server.get(`/games/${late.game}/replay`)).body).toMatchObject({
      winner: 'owner',
      hunt: { score: null },
    });
  });

  it('is refused without a player, for a date too far ahead, and for what is no date', async () => {
    const { server, ada, today } = await site();
    const ahead = daysAfter(today, 2);
    expect(refusalIn(await server.post('/daily', {}))).toEqual([401, 'no_player']);
    for (const reply of [await ada.post('/daily', { date: ahead }), await server.get(`/daily/${ahead}`)])
      expect([reply.status, reply.body.error]).toEqual([400, expect.stringContaining(daysAfter(today, 1))]);
    for (const reply of [await ada.post('/daily', { date: '2026-02-30' }), await server.get('/daily/today')])
      expect([reply.status, reply.body.error]).toEqual([400, expect.stringContaining('date such as')]);
  });
});

describe('a shared fleet', () => {
  it('ranks its hunters, and shows its maker their replays and where they looked', async () => {
    const { clock, server, ada, grace, hedy, hide, start } = await site();
    const news = ada.listen();
    const hunt = await hide();
    const [graces, hedys] = [await start(grace, hunt), await start(hedy, hunt)];
    await fire(graces, ['C3', ...WINNING]);
    await fire(hedys, WINNING);
    expect((await start(grace, hunt)).game).toBe(graces.game);
    expect((await server.get(`/hunts/${hunt}`)).body).toMatchObject({ hunt, name: 'Ada', rules: 'custom', hunters: 2 });
    const results = [
      { player: hedy.player, name: 'Hedy', shots: 3 },
      { player: grace.player, name: 'Grace', shots: 4 },
    ];
    expect((await grace.read(`/hunts/${hunt}`)).results).toEqual(results);
    expect((await ada.read(`/hunts/${hunt}`)).results.map(({ game }) => game)).toEqual([hedys.game, graces.game]);
    expect((await ada.read(`/games/${graces.game}/replay`)).history).toHaveLength(4);
    const { cells, ships, finished } = await ada.read(`/hunts/${hunt}/looks`);
    expect([cells[0][0], cells[2][2], cells[3][3], ships]).toEqual([2, 1, 0, SHIPS.map(shipAt)]);
    expect(finished).toBe(2);
    expect(await ada.read('/me/hunts')).toMatchObject([{ hunt, finished: 2 }]);

    await until(() => expect(news.received('state').at(-1).hunted).toMatchObject([{ hunt }]));
    await ada.post(`/hunts/${hunt}/seen`);
    await until(() => expect(news.received('state').at(-1).hunted).toEqual([]));
    await clock.advance(SECOND);
    const answer = (await grace.post('/hunts', { rules: SMALL, ships: SHIPS, after: hunt })).body.hunt;
    await until(() => expect(news.received('state').at(-1).hunted).toMatchObject([{ name: 'Grace', answer }]));
    expect(JSON.stringify(await hedy.read(`/hunts/${hunt}`))).not.toContain(answer);
    expect(await grace.read(`/players/${grace.player}/games`)).toHaveLength(1);
    expect(await hedy.read(`/players/${grace.player}/games`)).toEqual([]);
    expect((await grace.read('/me')).ratings).toEqual({});
  });

  it('is proved fair, and a ship that moved would be found out', async () => {
    const { grace, hide, start } = await site();
    const hunter = await start(grace, await hide());
    const viewNow = async () => (await hunter.connect()).nth('init');
    const sealed = extendTranscript(undefined, await viewNow(), 'owner');
    await fire(hunter, ['C3', ...WINNING]);
    const view = await viewNow();
    const transcript = extendTranscript(sealed, view, 'owner');
    expect([transcript.sealedAfter, audit(transcript, view, 'owner'), auditReplay(view)]).toEqual([
      0,
      { is: 'verified' },
      { is: 'verified' },
    ]);
    const moved = { ...view.table, fleets: { ...view.table.fleets, player: fleet('A1-2', 'E4-1').map(shipAt) } };
    expect(audit(transcript, { ...view, table: moved }, 'owner')).toEqual({ is: 'commitment' });
  });

  it('has no second seat, guest, listing, rematch or cancelling, and the computer never fires in it', async () => {
    const { server, grace, hedy, hide, start } = await site();
    const hunter = await start(grace, await hide());
    const replies = [
      await hedy.post(`/games/${hunter.game}/connect/player`, {}),
      await hedy.post(`/games/${hunter.game}/connect/guest`, {}),
      await hunter.post('setpublic', {}),
      await hunter.post('cancel'),
      await hunter.post('handoff', {}),
      await hunter.place(),
    ];
    await fire(hunter, ['C3', ...WINNING]);
    replies.push(await hunter.post('offer', { what: 'rematch' }));
    expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 403));
    expect((await grace.read(`/games/${hunter.game}/replay`)).history.flatMap(({ player }) => player)).toEqual([]);
    expect((await server.post('/games', { name: 'Ada', rules: { ...SMALL, turns: 'solo' } })).status).toBe(400);
  });

  it('opens after 14 days, and is then hunted for practice', async () => {
    const { clock, server, grace, hedy, hide, start } = await site();
    const hunt = await hide();
    const [graces, hedys] = [await start(grace, hunt), await start(hedy, hunt)];
    await fire(graces, WINNING);
    await clock.advance(13 * DAY);
    await fire(hedys, WINNING.slice(1));
    expect(refusalIn(await server.get(`/games/${graces.game}/replay`))).toEqual([403, 'still_secret']);
    await clock.advance(DAY);
    expect((await server.get(`/games/${graces.game}/replay`)).status).toBe(200);
    await fire(hedys, WINNING.slice(0, 1));
    expect((await server.get(`/hunts/${hunt}`)).body).toMatchObject({ isOpen: true, results: [{ name: 'Grace' }] });
  });

  it('keeps a score when its game has been deleted, and gives no second try', async () => {
    const { clock, server, grace, hide, start } = await site({ RETENTION_DAYS: '1' });
    const hunt = await hide();
    const hunter = await start(grace, hunt);
    await fire(hunter, WINNING);
    await clock.advance(2 * DAY);
    await until(async () => expect((await server.get(`/games/${hunter.game}`)).status).toBe(404));
    expect(refusalIn(await grace.post(`/hunts/${hunt}/start`))).toEqual([404, 'no_such_game']);
    expect((await server.get(`/hunts/${hunt}`)).body.results).toMatchObject([{ shots: 3 }]);
  });

  it('is refused with its cause: illegal, of no fixed ships, unknown, one’s own, or past a limit', async () => {
    const { clock, server, ada, grace, hedy, hide, start } = await site();
    const hidden = (body) => ada.post('/hunts', { rules: SMALL, ships: SHIPS, ...body });
    expect(refusalIn(await hidden({ ships: fleet('A1-2', 'C1-1') }))).toEqual([406, 'ships_touch']);
    expect((await hidden({ rules: 'standard' })).status).toBe(406);
    expect(refusalIn(await hidden({ rules: 'free' }))).toEqual([400, 'not_huntable']);
    expect((await hidden({ rules: 'checkers' })).status).toBe(400);
    for (const reply of [await server.get('/hunts/nothing'), await grace.post('/hunts/2026-01-01/start')])
      expect(refusalIn(reply)).toEqual([404, 'no_such_hunt']);

    const session = 'a'.repeat(40);
    const { hunt } = (await hidden({ session })).body;
    expect(refusalIn(await ada.post(`/hunts/${hunt}/start`))).toEqual([403, 'own_fleet']);
    for (let made = 1; made < MAX_FLEETS_A_DAY; made++) expect(await hide()).toBeTruthy();
    expect(refusalIn(await hidden({}))).toEqual([429, 'too_many_fleets']);
    expect((await hidden({ session })).body).toEqual({ hunt });
    await clock.advance(DAY);
    expect((await hidden({})).status).toBe(201);

    const first = await start(grace, hunt);
    const others = range(MAX_HUNTERS - 2).map((index) => `('other${index}', 'Other', false, false, '2030-01-01')`);
    await runSql(
      server.dataDir,
      `INSERT INTO "Player" ("id", "name", "bot", "hidesGames", "createdAt") VALUES ${others.join()};
      INSERT INTO "Hunter" ("huntId", "playerId", "isDaily", "gameId") SELECT '${hunt}', "id", false, "id" FROM "Player" WHERE "name" = 'Other'`,
    );
    await start(await server.player('Last'), hunt);
    expect(refusalIn(await hedy.post(`/hunts/${hunt}/start`))).toEqual([403, 'hunt_full']);
    expect((await start(grace, hunt)).game).toBe(first.game);
  });

  it('is in its maker’s download and goes with their profile, as a hunter’s line does with theirs', async () => {
    const { server, ada, grace, hedy, hide, start } = await site();
    const hunt = await hide();
    const [graces, hedys] = [await start(grace, hunt), await start(hedy, hunt)];
    await fire(graces, WINNING);
    const downloadOf = async ({ token }) =>
      (await fetch(`${server.url}/api/me/export`, { headers: { Authorization: `Bearer ${token}` } })).json();
    expect((await downloadOf(ada)).fleets).toMatchObject([{ hunt }]);
    expect((await downloadOf(grace)).hunts).toMatchObject([{ huntId: hunt, score: 3 }]);
    expect(JSON.stringify(await downloadOf(hedy))).not.toContain('"x":4');

    await grace.delete('/me');
    expect((await server.get(`/hunts/${hunt}`)).body.results).toEqual([]);
    await ada.delete('/me');
    expect((await server.get(`/hunts/${hunt}`)).status).toBe(404);
    expect(await runSql(server.dataDir, 'SELECT "item" FROM "Tally"')).toEqual([]);
    await fire(hedys, WINNING);
    expect(await runSql(server.dataDir, 'SELECT "id" FROM "Hunt" UNION SELECT "huntId" FROM "Hunter"')).toEqual([]);
  });
});

it('what someone who can still hunt a fleet is sent stays the same when the fleet and others’ shots change', async () => {
  const ID = /\b[0-9a-z]{12,}\b/g;

  /** Hedy has begun both hunts, and Grace goes through them. The daily fleet is drawn anew on each server. */
  async function everythingSent(ships, miss) {
    const { server, ada, grace, hedy, today, daily, start } = await site();
    const { hunt } = (await ada.post('/hunts', { ships })).body;
    const [own, others] = [
      [await start(hedy, hunt), await daily(hedy)],
      [await start(grace, hunt), await daily(grace)],
    ];
    const sockets = await Promise.all(own.map((seat) => seat.connect()));
    const readable = server.routes.filter(
      ({ method, path }) => method === 'GET' && path !== '/api/push' && !path.includes('openapi'),
    );
    const sent = [];
    async function askEverything() {
      for (const [{ path }, which] of readable.flatMap((route) => [
        [route, 0],
        [route, 1],
      ])) {
        const { game } = (path.includes('{session}') ? own : others)[which];
        const parts = { game, hunt, date: today, player: grace.player, session: own[which].session };
        const address = server.url + path.replace(/{(\w+)}/g, (_, name) => parts[name]);
        const reply = await fetch(address, { headers: { Authorization: `Bearer ${hedy.token}` } });
        // Lists of games are in the order of their ids.
        sent.push(path, (await reply.text()).replace(ID, '').split(/[{}]/).sort());
      }
    }
    await fire(own[0], ['J10']);
    await fire(others[0], [miss]);
    await askEverything();
    await fire(others[0], ships.flatMap(shipAt).map(cellName));
    await fire(others[1], await peek(ada, await daily(ada)));
    await askEverything();
    await server.close();
    return [...sent.flat(), ...sockets.map(({ received }) => JSON.stringify(received('init')).replace(ID, ''))];
  }

  const inRows = (columns) => fleet(...[5, 4, 3, 3, 2].map((size, row) => `${columns[row]}${2 * row + 1}-${size}`));
  const first = await everythingSent(inRows('AAAAA'), 'A10');
  for (const sign of ['still_secret', '"shots":18', '"17":1']) expect(first.join()).toContain(sign);
  const columns = fc.array(fc.constantFrom(...'BCDEF'), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(columns, fc.constantFrom('C2', 'H6', 'E10'), async (moved, miss) => {
      expect(await everythingSent(inRows(moved), miss)).toEqual(first);
    }),
    { numRuns: 3, endOnFailure: true },
  );
});

it('exercises are the shots of one’s own games that passed over a far better cell', async () => {
  const { ada, grace, start } = await site();
  const ships = fleet('A1-5', 'A3-4', 'A5-3', 'A7-3', 'A9-2');
  const hunter = await start(grace, (await ada.post('/hunts', { rules: 'standard', ships })).body.hunt);
  await fire(hunter, ['A1', 'B1', 'J10', 'J8', 'C1']);
  expect(await grace.read('/me/exercises')).toEqual({ exercises: [], pending: 0 });
  await hunter.post('resign');
  const { exercises } = await until(async () => {
    const found = await grace.read('/me/exercises');
    expect(found.pending).toBe(0);
    return found;
  });
  expect(exercises).toMatchObject([{ game: hunter.game, best: { x: 2, y: 0 }, played: { x: 9 }, reason: 'line' }]);
  expect(exercises[0].odds[2]).toBe(1_000);
  expect(await ada.read('/me/exercises')).toEqual({ exercises: [], pending: 0 });
});
