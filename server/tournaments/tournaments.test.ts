import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { TOURNAMENT_NAMESPACE } from '@/lib/protocol/limits';
import { MAX_TOURNAMENTS } from '@/lib/tournament/limits';
import { RATES } from '../limits/rate-limits';
import { runSql } from '../testing/databases';
import { ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { listen, SMALL, testServer, until } from '../testing/test-server';

const KNOCKOUT = { name: 'Cup', format: 'knockout', rules: 'checkers', clock: { initial: 600, increment: 0 } };

/** A tournament that these players have joined, on a server whose time the test moves. */
async function tournamentOf(names, more = {}, environment = {}) {
  const clock = new ManualClock();
  const server = await testServer(environment, clock);
  const host = await server.player('Host');
  const founded = await host.post('/tournaments', { ...KNOCKOUT, ...more });
  expect(founded.status, founded.body.error).toBe(201);
  const path = `/tournaments/${founded.body.tournament}`;
  const players = [];
  for (const name of names) {
    players.push(await server.player(name));
    expect((await players.at(-1).post(`${path}/join`)).body).toBe('ok');
  }
  async function pass(seconds) {
    for (let passed = 0; passed < seconds; passed++) await clock.advance(SECOND);
  }
  async function seatOf(player) {
    const [{ game }] = await player.read('/me/games');
    return server.resume((await player.post(`/games/${game}/connect/me`)).body);
  }
  return {
    ...founded.body,
    ...{ server, clock, host, players, path, pass, seatOf },
    read: async () => (await server.get(path)).body,
    async start() {
      await pass(1);
      expect((await host.post(`${path}/start`)).body).toBe('ok');
      await pass(1);
    },
    resign: async (player) => (await seatOf(player)).post('resign'),
  };
}

const codeOf = async (reply) => `${(await reply).status} ${(await reply).body.code}`;
const tableOf = ({ standings }) => standings.map(({ name, points }) => `${name} ${points}`);

it('a knockout is joined by its code, played through its players’ own games, and ends on their profiles', async () => {
  const cup = await tournamentOf(['Ada', 'Bo'], { public: true });
  const {
    server,
    players: [ada, bo],
    path,
  } = cup;
  const cy = await server.player('=cmd|" /C calc"!A0');
  expect((await cy.post(`/tournaments/${cup.code.toLowerCase()}/join`)).body).toBe('ok');
  expect(await codeOf(ada.post(`${path}/start`))).toBe('403 organiser_only');
  expect((await server.get('/tournaments')).body).toMatchObject([{ name: 'Cup', stage: 'open', players: 3 }]);
  await cup.start();
  expect(await cup.read()).toMatchObject({
    ...{ stage: 'running', round: 1, rounds: 2, code: null },
    games: [{ round: 1, players: [bo.player, cy.player], finished: false, winner: null }],
  });
  expect(await codeOf(server.get(`/tournaments/${cup.code}`))).toBe('404 no_such_tournament');
  expect(await codeOf((await server.player('Late')).post(`${path}/join`))).toBe('403 entries_closed');

  await cup.resign(bo);
  await cup.pass(8);
  await cup.resign(ada);
  await cup.pass(1);
  const { stage, games, standings } = await cup.read();
  expect([stage, games.map(({ winner }) => winner)]).toEqual(['finished', [cy.player, cy.player]]);
  expect(standings.map(({ rank, player }) => [rank, player])).toEqual([
    [1, cy.player],
    [2, ada.player],
    [3, bo.player],
  ]);
  expect((await server.get(`/players/${cy.player}/podiums`)).body).toMatchObject([{ name: 'Cup', rank: 1 }]);
  expect((await server.get(`/players/${bo.player}/podiums`)).body).toMatchObject([{ rank: 3 }]);
  const [heading, first] = parse(await (await fetch(`${server.url}/api${path}/standings.csv`)).text(), { bom: true });
  expect([heading.slice(0, 3), first.slice(0, 7)]).toEqual([
    ['rank', 'name', 'points'],
    ['1', `'=cmd|" /C calc"!A0`, '2', '', '2', '0', '0'],
  ]);

  const again = (await cup.host.post(`${path}/again`)).body;
  expect((await cup.host.post(`${path}/again`)).body).toEqual(again);
  expect((await server.get(`/tournaments/${again.code}`)).body).toMatchObject({
    name: 'Cup',
    stage: 'open',
    players: 0,
  });
  expect((await cup.read()).next).toBe(again.tournament);
});

it('a private one is in no list and on no profile, and only its players learn its address from a game', async () => {
  const cup = await tournamentOf(['Ada', 'Bo'], { ranked: true });
  const {
    server,
    players: [ada, bo],
  } = cup;
  await cup.start();
  const [black, white] = [await cup.seatOf(ada), await cup.seatOf(bo)];
  expect((await (await black.connect()).nth('init')).tournament).toEqual({ id: cup.tournament, round: 1 });
  expect((await (await (await server.watch(black)).connect()).nth('init')).tournament.id).toBeNull();
  expect(await codeOf(black.post('cancel'))).toBe('403 not_in_a_tournament');
  await black.post('move', { move: '11-15' });
  await white.post('move', { move: '22-18' });
  for (const [action, body] of [['offer', { what: 'takeback' }], ['setpublic']])
    expect(await codeOf(black.post(action, body))).toBe('403 not_in_a_tournament');
  await white.post('resign');
  expect(await codeOf(black.post('offer', { what: 'rematch' }))).toBe('403 not_in_a_tournament');
  await cup.pass(4);
  for (const list of ['/tournaments', `/players/${ada.player}/podiums`, `/players/${ada.player}/games`])
    expect((await server.get(list)).body).toEqual([]);
  expect(JSON.stringify((await server.get(`/games/${black.game}/replay`)).body)).not.toContain(cup.tournament);
  expect((await ada.read('/me')).ratings.checkers.games).toBe(1);
  expect(await ada.read('/me/tournaments')).toMatchObject([{ tournament: cup.tournament, stage: 'finished' }]);
});

describe('nobody is waited for longer than a minute', () => {
  const ARENA = { format: 'arena', minutes: 30 };

  it('whoever does not place forfeits, and is not paired again until they come back', async () => {
    const arena = await tournamentOf(['Ada', 'Bo'], { ...ARENA, rules: SMALL });
    const [ada, bo] = arena.players;
    const news = bo.listen();
    await arena.start();
    const seat = await arena.seatOf(ada);
    await seat.place();
    await arena.pass(58);
    expect((await seat.status()).ending).toBeNull();
    await arena.pass(10);
    expect(await seat.status()).toMatchObject({ ending: 'forfeited', winner: 'owner' });
    expect([tableOf(await arena.read()), await ada.read('/me/games')]).toEqual([['Ada 2', 'Bo 0'], []]);
    await until(() =>
      expect(news.received('state').at(-1).tournaments).toMatchObject([{ isAbsent: true, game: null }]),
    );
    expect((await ada.read(`/players/${ada.player}/profile`)).record).toEqual([]);
    expect((await fetch(`${arena.server.url}/api/games/${seat.game}/picture`)).status).toBe(200);
    await bo.post(`${arena.path}/join`);
    await arena.pass(1);
    await until(() => expect(news.received('state').at(-1).tournaments[0].game).not.toBeNull());
  });

  it.each([
    ['wins if it has come', true, ['Bo 2', 'Ada 0']],
    ['scores nothing if it has not come either', false, ['Ada 0', 'Bo 0']],
  ])('when the first move does not come, the other side %s', async (_, hasCome, table) => {
    const arena = await tournamentOf(['Ada', 'Bo'], { ...ARENA, clock: null, timer: 15 });
    await arena.start();
    if (hasCome) await arena.players[1].read('/me/games');
    await arena.pass(57);
    expect((await arena.read()).games).toMatchObject([{ finished: false }]);
    await arena.pass(4);
    expect(tableOf(await arena.read())).toEqual(table);
  });

  it('a long think at the board is the clock’s affair, and a minute away from it forfeits', async () => {
    const cup = await tournamentOf(['Ada', 'Bo']);
    await cup.start();
    const [black, white] = [await cup.seatOf(cup.players[0]), await cup.seatOf(cup.players[1])];
    await black.post('move', { move: '11-15' });
    await white.post('move', { move: '22-18' });
    const { socket } = await black.connect();
    await cup.pass(100);
    expect(await codeOf(white.post('claim'))).toBe('403 nothing_to_claim');
    await socket.emitWithAck('visibility', { hidden: true, milliseconds: 40_000 });
    await cup.pass(19);
    expect((await white.status()).ending).toBeNull();
    await cup.pass(2);
    expect(await white.status()).toMatchObject({ ending: 'forfeited', winner: 'player' });
  });

  it('shots that are fired for someone who is away do not stretch the minute', async () => {
    const cup = await tournamentOf(['Ada', 'Bo'], { rules: SMALL, clock: null, timer: 30 });
    await cup.start();
    const [ada, bo] = [await cup.seatOf(cup.players[0]), await cup.seatOf(cup.players[1])];
    for (const seat of [ada, bo]) await seat.place();
    for (const cell of ['C1', 'C2']) {
      await ada.shoot(cell);
      await cup.pass(31);
    }
    expect(await ada.status()).toMatchObject({ ending: 'forfeited', winner: 'owner' });
  });

  it('a server that was down counts nobody as away, and goes on with the round', async () => {
    const cup = await tournamentOf(['Ada', 'Bo', 'Cy', 'Di']);
    await cup.start();
    await cup.resign(cup.players[3]);
    await cup.server.close();
    await cup.clock.freeze(5 * MINUTE);
    const server = await testServer({ DATA_DIR: cup.server.dataDir }, cup.clock);
    const finished = async () => (await server.get(cup.path)).body.games.map((game) => game.finished);
    await until(async () => expect(await cup.clock.advance(0).then(finished)).toEqual([true, false]));
    await cup.pass(55);
    expect(await finished()).toEqual([true, false]);
    await cup.pass(20);
    expect((await server.get(cup.path)).body.round).toBe(2);
  });
});

it('an organiser removes a player, turns chat off, holds a round, hands the role over and ends early', async () => {
  const swiss = await tournamentOf(['Ada', 'Bo', 'Cy', 'Di'], { format: 'swiss', rounds: 3 });
  const {
    server,
    host,
    path,
    players: [ada, bo, cy, di],
  } = swiss;
  const screen = listen(server.url + TOURNAMENT_NAMESPACE, { tournament: swiss.tournament });
  await screen.nth('state');
  await swiss.start();
  const seat = await swiss.seatOf(ada);
  await host.post(`${path}/chat`, { on: false });
  expect(await codeOf(seat.post('chat', 'Hello'))).toBe('403 chat_off');
  expect(await codeOf(server.post(`/games/${seat.game}/connect/guest`, { name: 'G', message: 'Hi' }))).toBe(
    '403 chat_off',
  );
  await host.post(`${path}/hold`);
  await host.post(`${path}/remove`, { player: cy.player });
  expect(await seat.status()).toMatchObject({ ending: 'resigned', winner: 'owner' });
  expect(await codeOf(cy.post(`${path}/join`))).toBe('403 removed_from_tournament');
  await host.post(`${path}/entry`, { on: false });
  expect(await codeOf((await server.player('Cy again')).post(`${path}/join`))).toBe('403 entries_closed');
  expect(await swiss.read()).toMatchObject({ code: null, locked: true, removed: [cy.player] });
  await host.post(`${path}/entry`, { on: true });
  await swiss.resign(di);
  await swiss.pass(20);
  expect(await swiss.read()).toMatchObject({ round: 1, held: true, nextRoundAt: null, code: expect.any(String) });

  const { code } = (await host.post(`${path}/handoff`)).body;
  expect((await bo.post(`${path}/organise`, { code })).body).toBe('ok');
  expect(await codeOf(ada.post(`${path}/organise`, { code }))).toBe('403 bad_code');
  expect(await codeOf(host.post(`${path}/resume`))).toBe('403 organiser_only');
  await bo.post(`${path}/resume`);
  expect((await swiss.read()).round).toBe(2);
  await bo.post(`${path}/end`);
  await swiss.pass(1);
  await swiss.resign(ada);
  await swiss.pass(2);
  await until(() => expect(screen.received('state').at(-1)).toMatchObject({ ending: 'stopped', games: [] }));
  expect(tableOf(await swiss.read())).toEqual(['Bo 1', 'Ada 1', 'Di 1']);
  expect((await swiss.read()).games.at(-1)).toMatchObject({ finished: true, counts: false });
});

it('someone who leaves during a game is still in it, and in the tournament until it ends', async () => {
  const arena = await tournamentOf(['Ada', 'Bo'], { format: 'arena', minutes: 5 });
  const [ada] = arena.players;
  await arena.start();
  await ada.post(`${arena.path}/leave`);
  const news = ada.listen();
  expect((await news.nth('state')).tournaments).toMatchObject([{ game: expect.any(String) }]);
  await arena.resign(ada);
  await arena.pass(2);
  await until(() => expect(news.received('state').at(-1).tournaments).toEqual([]));
  expect((await arena.read()).games).toMatchObject([{ counts: true }]);
});

it('one with a set time starts by itself, even if the server has been started again', async () => {
  const cup = await tournamentOf(['Ada', 'Bo'], { startsAt: new ManualClock().now() + 10 * MINUTE });
  await cup.server.close();
  const server = await testServer({ DATA_DIR: cup.server.dataDir }, cup.clock);
  await cup.clock.advance(9 * MINUTE);
  await cup.pass(59);
  expect((await server.get(cup.path)).body.stage).toBe('open');
  await cup.pass(2);
  expect((await server.get(cup.path)).body.games).toHaveLength(1);
});

it('an erased player leaves neither name nor id behind, and their tournament goes on', async () => {
  const arena = await tournamentOf(['Ada', 'Bo'], { format: 'arena', minutes: 5, name: 'Host’s own words' });
  const {
    host,
    server,
    players: [ada],
  } = arena;
  await arena.start();
  await host.post(`${arena.path}/hold`);
  expect((await ada.read('/me/export')).tournaments).toMatchObject([{ tournament: arena.tournament }]);
  for (const leaver of [host, ada]) await leaver.delete('/me');
  await arena.pass(8);
  const view = await arena.read();
  expect([view.name, view.held, view.stage, ...tableOf(view)]).toEqual(['', false, 'running', 'Bo 2', ' 0']);
  const tables = ['Tournament', 'TournamentEntry', 'TournamentMember'];
  const stored = JSON.stringify([
    view,
    await Promise.all(tables.map((table) => runSql(server.dataDir, `SELECT * FROM "${table}"`))),
  ]);
  for (const trace of [host.player, ada.player, 'own words']) expect(stored).not.toContain(trace);
});

it('bad requests are refused with their cause, and a repeated one makes no second tournament', async () => {
  const { server, host, path } = await tournamentOf(['Ada']);
  const refusalOf = async (more) => (await host.post('/tournaments', { ...KNOCKOUT, ...more })).body.error;
  for (const [more, cause] of [
    [{ clock: null }, 'either a timer or a clock'],
    [{ timer: 30 }, 'either a timer or a clock'],
    [{ clock: null, days: 3 }, 'either a timer or a clock'],
    [{ format: 'arena' }, 'minutes: an arena needs it'],
    [{ format: 'arena', minutes: 361 }, 'from 1 to 360'],
    [{ format: 'swiss', rounds: 21 }, 'from 1 to 20'],
    [{ name: 'x'.repeat(61) }, '1 to 60 characters'],
    [{ levels: ['cadet'] }, 'needs "bots": true'],
    [{ startsAt: 1_800_000_000 }, 'next 14 days'],
    [{ rules: SMALL, ranked: true }, 'ranked game'],
  ])
    expect(await refusalOf(more)).toContain(cause);
  expect((await server.post('/tournaments', KNOCKOUT)).status).toBe(401);
  expect(await codeOf(host.post(`${path}/start`))).toBe('403 too_few_players');
  expect(await codeOf((await server.player('Ron', { bot: true })).post(`${path}/join`))).toBe('403 people_only');
  const ladder = (await host.post('/tournaments', { ...KNOCKOUT, bots: true, ranked: true, id: 'once' })).body;
  expect(await codeOf(host.post(`/tournaments/${ladder.code}/join`))).toBe('403 bots_apart');
  for (let held = 2; held < MAX_TOURNAMENTS; held++) expect(await refusalOf({})).toBeUndefined();
  expect(await refusalOf({})).toContain('20 unfinished tournaments');
  expect((await host.post('/tournaments', { ...KNOCKOUT, bots: true, ranked: true, id: 'once' })).body).toEqual(ladder);
});

it('guessing codes is limited, and a link still works meanwhile', async () => {
  const { server, code, path } = await tournamentOf([]);
  for (const guess of range(RATES.wrongTournamentCodes.points))
    expect((await server.get(`/tournaments/${guess}`)).status).toBe(404);
  for (const tried of ['UUUUUU', code]) expect((await server.get(`/tournaments/${tried}`)).status).toBe(429);
  expect((await server.get(path)).status).toBe(200);
});

it.each([
  ['checkers-ballot', { moves: Array(3).fill(expect.any(String)) }],
  ['checkers-russian', { moves: [], legal: expect.arrayContaining(['c3-d4']) }],
])('plays a tournament’s games by the rules %s', async (rules, begun) => {
  const { start, seatOf, players } = await tournamentOf(['Ada', 'Grace'], { rules });
  await start();
  expect(await (await seatOf(players[0])).status()).toMatchObject({ rules, ...begun });
});
