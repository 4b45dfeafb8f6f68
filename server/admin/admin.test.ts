import { describe, expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import { RATES } from '../limits/rate-limits';
import { POSTGRESQL, runSql } from '../testing/databases';
import { DAY, ManualClock, MINUTE } from '../testing/manual-clock';
import { beats, listen, ownerWins, SMALL, testServer, underWay, until } from '../testing/test-server';

const ADMIN_TOKEN = 'a-token-for-the-host';

/** On PostgreSQL the host acts through one process, and the visitors are on another. */
async function site(environment = {}, clock?) {
  const server = await testServer({ ADMIN_TOKEN, ...environment }, clock);
  const hosts = POSTGRESQL
    ? await testServer({ ADMIN_TOKEN, ...environment, DATA_DIR: server.dataDir }, clock)
    : server;
  return { server, admin: hosts.as({ token: ADMIN_TOKEN }) };
}

const codeOf = async (reply) => `${(await reply).status} ${(await reply).body.code}`;

async function adminOperations(server) {
  const { paths } = (await server.get('/openapi.json')).body;
  return Object.entries(paths)
    .filter(([path]) => path.startsWith('/api/admin'))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => [method.toUpperCase(), path.slice(4)]));
}

describe('the host’s routes', () => {
  it('each refuse no token, a wrong one and a player’s, and without ADMIN_TOKEN none exists', async () => {
    const [server, plain] = [await testServer({ ADMIN_TOKEN }), await testServer()];
    const ada = await server.player('Ada');
    const { game } = await ada.create();
    const operations = await adminOperations(server);
    expect(operations.length).toBeGreaterThan(20);
    expect(operations).toHaveLength(server.routes.filter(({ path }) => path.includes('admin')).length);
    for (const [method, pattern] of operations) {
      const path = pattern.replace('{game}', game).replace(/{\w+}/, ada.player);
      for (const token of [undefined, `${ADMIN_TOKEN}x`, ada.token]) {
        const headers = token && { authorization: `Bearer ${token}` };
        expect(await codeOf(server.send(`${path}?token=${ADMIN_TOKEN}`, { method, headers })), pattern).toBe(
          '401 no_admin',
        );
      }
      const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
      expect(await codeOf(plain.send(path, { method, headers }))).toBe('404 no_such_route');
    }
    expect(await adminOperations(plain)).toEqual([]);
    expect(await server.as({ token: ADMIN_TOKEN }).read('/admin/acts')).toEqual([]);
    expect(server.log.join()).not.toContain(ADMIN_TOKEN);
  });

  it('stop answering an address that keeps guessing', async () => {
    const server = await testServer({ ADMIN_TOKEN });
    for (const guess of range(RATES.wrongAdminTokens.points + 1))
      await server.as({ token: `guess-${guess}` }).get('/admin/acts');
    expect((await server.as({ token: ADMIN_TOKEN }).get('/admin/acts')).status).toBe(429);
  });
});

it('a reported message is shown as it was written, removed for everyone and from the database, and recorded', async () => {
  const { server, admin } = await site();
  const troll = await server.player('Troll');
  const owner = await server.create({ public: true });
  const guest = await troll.watch(owner);
  for (const message of ['Hello', '<b>You stink</b>']) await guest.post('chat', message);
  const client = await owner.connect();
  const line = (await client.nth('init')).chat.at(-1).time;
  expect((await server.post('/reports', { game: owner.game, line, reason: 'abuse', message: 'Rude' })).status).toBe(
    201,
  );
  const [report] = await admin.read('/admin/reports');
  expect(report).toMatchObject({ game: owner.game, player: troll.player, reason: 'abuse', message: 'Rude' });
  const path = `/admin/games/${owner.game}`;
  const { member, text } = (await admin.read(`${path}?line=${line}`)).words.find(({ isReported }) => isReported);
  expect(text).toBe('<b>You stink</b>');

  await admin.post(`${path}/remove`, { member, text });
  await admin.post(`${path}/remove`, { member, text: 'Troll' });
  await until(() => expect(JSON.stringify(client.received('init').at(-1))).not.toMatch(/stink|Troll/));
  expect(await owner.said()).toEqual([expect.stringMatching(/^\w+ \w+: Hello$/)]);
  expect(JSON.stringify(await runSql(server.dataDir, 'SELECT "events" FROM "LogEntry"'))).not.toContain('stink');
  await admin.delete(`/admin/reports/${report.report}`);
  expect(await admin.read('/admin/reports')).toEqual([]);
  expect((await admin.read('/admin/acts')).map(({ act }) => act)).toEqual(['dismiss', 'removeWords', 'removeWords']);
});

it('a report needs a subject that exists, and only so many can be sent', async () => {
  const server = await testServer();
  const { player } = await server.player('Ada');
  const refused = [{}, { game: 'nothing' }, { player: 'nobody' }, { player, reason: 'rude' }];
  const statuses = [];
  for (const more of refused) statuses.push((await server.post('/reports', { reason: 'spam', ...more })).status);
  expect(statuses).toEqual([400, 404, 404, 400]);
  for (let sent = refused.length; sent <= RATES.reports.points; sent++)
    expect((await server.post('/reports', { player, reason: 'spam' })).status).toBe(
      sent < RATES.reports.points ? 201 : 429,
    );
});

it('a ban stops creating, joining, matching and chat from any seat, until it lapses or is lifted', async () => {
  const clock = new ManualClock();
  const { server, admin } = await site({}, clock);
  const [troll, ada] = [await server.player('Troll'), await server.player('Ada')];
  const [{ owner }, open, others] = [
    await underWay(troll, ada),
    await troll.create({ public: true }),
    await ada.create(),
  ];
  await admin.post(`/admin/players/${troll.player}/ban`, { hours: 2 });
  const tournament = { name: 'Cup', format: 'knockout', rules: 'quick', timer: 30 };
  for (const refused of [
    troll.post('/games', { rules: SMALL }),
    troll.post(`/games/${others.game}/connect/player`, {}),
    troll.post(`/games/${others.game}/connect/guest`, {}),
    troll.post('/quickmatch', {}),
    troll.post('/daily', {}),
    troll.post('/tournaments', tournament),
    owner.post('chat', 'Hello'),
    owner.post('setpublic'),
  ])
    expect((await refused).body).toMatchObject({ code: 'banned', details: { hours: 2 } });
  expect((await open.status()).ending).toBe('cancelled');
  await owner.post('resign');
  expect(await codeOf(owner.post('offer', { what: 'rematch' }))).toBe('403 banned');
  await clock.advance(120 * MINUTE);
  expect((await owner.post('chat', 'Sorry')).status).toBe(201);
  await admin.post(`/admin/players/${troll.player}/ban`);
  expect((await owner.post('chat', 'Ha')).body.error).toBe('The host has banned you from this site.');
  await admin.post(`/admin/players/${troll.player}/unban`);
  await troll.create();
});

it('a ban on an address stops new players and public play without one, but no existing player, and the hash is soon gone', async () => {
  const clock = new ManualClock();
  const { server, admin } = await site({ TRUST_PROXY: 'loopback' }, clock);
  const [troll, classmate] = [await server.player('Troll'), await server.player('Ada')];
  const open = await classmate.create({ public: true });
  expect((await admin.post(`/admin/players/${troll.player}/banaddress`, { hours: 73 })).status).toBe(400);
  await admin.post(`/admin/players/${troll.player}/banaddress`, { hours: 1 });
  for (const path of [
    '/players',
    '/games',
    '/quickmatch',
    `/games/${open.game}/connect/player`,
    `/games/${open.game}/connect/guest`,
  ])
    expect(await codeOf(server.post(path, { name: 'Again', public: true })), path).toBe('403 address_banned');
  await server.create();
  expect((await classmate.post('/quickmatch', {})).status).toBe(201);
  const elsewhere = { method: 'POST', headers: { 'x-forwarded-for': '192.0.2.7' }, body: '{"name":"Bo"}' };
  expect((await server.send('/players', elsewhere)).status).toBe(201);
  const hashes = async () =>
    (await runSql(server.dataDir, 'SELECT "addressHash" FROM "Player"')).map((row) => row.addressHash);
  expect(await hashes()).toEqual(Array(3).fill(expect.stringMatching(/^[0-9a-f]{64}$/)));
  await clock.advance(7 * DAY);
  expect([await hashes(), await runSql(server.dataDir, 'SELECT * FROM "AddressBan"')]).toEqual([
    [null, null, null],
    [],
  ]);
  expect(await codeOf(admin.post(`/admin/players/${troll.player}/banaddress`))).toBe('403 no_address');
  await server.player('Again');
});

it('a site with no ADMIN_TOKEN stores no hash of any address', async () => {
  const server = await testServer();
  await (await server.player('Ada')).create();
  expect(await runSql(server.dataDir, 'SELECT "addressHash" FROM "Player"')).toEqual([{ addressHash: null }]);
});

it('a renamed player has the new name in every game, and while muted plays on without it or any words changing', async () => {
  const { server, admin } = await site();
  const [troll, ada] = [await server.player('Troll'), await server.player('Ada')];
  const { player } = await beats(troll, ada);
  await admin.post(`/admin/players/${troll.player}/rename`, { name: 'Lamb' });
  await admin.post(`/admin/players/${troll.player}/mute`);
  await troll.post('/me', { name: 'Troll' });
  await until(async () => expect((await troll.read('/me')).name).toBe('Lamb'));
  const next = await troll.create({ name: 'Troll', message: 'Grr' });
  expect([(await player.status()).owner.name, (await next.status()).owner]).toMatchObject([
    'Lamb',
    { name: 'Lamb', message: '' },
  ]);
  expect(await codeOf(next.post('chat', 'Grr'))).toBe('403 muted');
  await admin.delete(`/admin/players/${troll.player}`);
  await until(async () => expect((await player.status()).owner.name).toBe(''));
});

it('an unlisted game leaves the lobby and stays out, and a deleted one or tournament is gone for those who are at it', async () => {
  const { server, admin } = await site();
  const ada = await server.player('Ada');
  const [unlisted, deleted] = [await ada.create({ public: true }), await ada.create({ public: true })];
  const client = await deleted.connect();
  await server.post('/reports', { game: deleted.game, reason: 'spam' });
  await admin.post(`/admin/games/${unlisted.game}/unlist`);
  await admin.delete(`/admin/games/${deleted.game}`);
  await until(async () => expect([(await server.get('/games')).body, client.socket.connected]).toEqual([[], false]));
  expect(await codeOf(unlisted.post('setpublic', { message: 'Again' }))).toBe('403 unlisted');
  expect([(await server.get(deleted.path)).status, await admin.read('/admin/reports')]).toEqual([404, []]);
  expect((await admin.delete(`/admin/games/${deleted.game}`)).status).toBe(404);

  const { tournament } = (
    await ada.post('/tournaments', { name: 'Cup', format: 'knockout', rules: 'quick', timer: 30 })
  ).body;
  expect(await admin.read('/admin/overview')).toMatchObject({ unfinished: 1, tournaments: [{ name: 'Cup' }] });
  expect((await admin.read('/admin/overview')).days.at(-1)).toMatchObject({ games: 1, players: 1 });
  await admin.delete(`/admin/tournaments/${tournament}`);
  expect((await server.get(`/tournaments/${tournament}`)).status).toBe(404);
});

it('voiding a cheat’s results gives each opponent back what those games changed, once, and ratings go on from there', async () => {
  const { server, admin } = await site();
  const [cheat, ada, bo] = await Promise.all(['Cheat', 'Ada', 'Bo'].map((name) => server.player(name)));
  const ratingOf = async (player) => (await player.read('/me')).ratings.checkers;
  async function ranked(winner, loser) {
    const { owner } = await beats(winner, loser, { ranked: true });
    await until(async () => expect((await server.get(`/games/${owner.game}/ratings`)).body.state).toBe('done'));
  }
  await ranked(ada, bo);
  const before = await ratingOf(ada);
  for (let game = 0; game < 2; game++) await ranked(cheat, ada);
  for (let times = 0; times < 2; times++) await admin.post(`/admin/players/${cheat.player}/void`);
  expect([await ratingOf(cheat), await ratingOf(ada)]).toMatchObject([undefined, { rating: before.rating, games: 1 }]);
  expect((await ada.read(`/players/${ada.player}/profile`)).record).toMatchObject([{ results: { win: 1, defeat: 0 } }]);
  await ranked(ada, cheat);
  expect([(await ratingOf(ada)).games, (await ratingOf(cheat)).games]).toEqual([2, 1]);
});

it('a notice reaches those who are here and those who come, until it is taken back or lapses', async () => {
  const clock = new ManualClock();
  const { server, admin } = await site({}, clock);
  const atTable = await (await server.create()).connect();
  const announce = () => admin.post('/admin/announcement', { text: 'Restart soon', minutes: 5 });
  await announce();
  // Word from another process may have come before this one was listening.
  await clock.advance(10_000);
  expect((await atTable.nth('announcement')).text).toBe('Restart soon');
  expect(await listen(server.url + LOBBY_NAMESPACE).nth('announcement')).toEqual({
    text: 'Restart soon',
    seconds: 290,
  });
  await admin.delete('/admin/announcement');
  await until(() => expect(atTable.received('announcement').at(-1)).toBeNull());
  await announce();
  await clock.advance(5 * MINUTE);
  expect((await server.get('/site')).body.announcement).toBeNull();
});

it('a reported message is laid to the one who wrote it, even when the seat has changed hands, and outlasts their erasure', async () => {
  const clock = new ManualClock();
  const { server, admin } = await site({}, clock);
  const [rude, next] = [await server.player('Rude'), await server.player('Next')];
  const owner = await server.create({ public: true });
  await (await rude.join(owner)).post('chat', 'Boo');
  await clock.advance(10 * MINUTE);
  await owner.post('claim');
  await next.join(owner);
  const time = Date.parse((await owner.chat()).find(({ by }) => by).time);
  await server.post('/reports', { game: owner.game, line: time, reason: 'abuse' });
  expect(await admin.read('/admin/reports')).toMatchObject([{ player: rude.player }]);
  await rude.delete('/me');
  expect(await admin.read('/admin/reports')).toMatchObject([{ game: owner.game, player: null }]);
});

it('a rematch that was offered before a ban cannot be accepted after it', async () => {
  const { server, admin } = await site();
  const [rude, other] = [await server.player('Rude'), await server.player('Other')];
  const { owner, player } = await beats(rude, other);
  await owner.post('offer', { what: 'rematch' });
  await admin.post(`/admin/players/${rude.player}/ban`);
  expect(await codeOf(player.post('answer', { accept: true }))).toBe('403 blocked');
});

describe('the statistics', () => {
  const fleetsOn = async (server) =>
    (await server.get('/stats/rulesets')).body.reduce((sum, { fleets }) => sum + fleets, 0);
  async function play(host, guest) {
    const owner = await host.create({ public: true });
    const player = await guest.join(owner);
    for (const seat of [owner, player]) await seat.place();
    await ownerWins({ owner, player });
  }

  it('take only a share from one player or address in a day, count a classroom, and can be reset', async () => {
    const { server, admin } = await site();
    const inParallel = (count, job) => Promise.all(range(count).map(job));
    const ada = await server.player('Ada');
    await play(ada, ada);
    expect(await fleetsOn(server)).toBe(0);
    await inParallel(35, () => play(ada, server));
    const planted = RATES.playersShare.points + RATES.anonymousShare.points;
    expect(await fleetsOn(server)).toBe(planted);
    const pupils = () => inParallel(15, async () => play(await server.player('Pupil'), await server.player('Pupil')));
    await pupils();
    expect(await fleetsOn(server)).toBe(planted + 30);
    await pupils();
    expect(await fleetsOn(server)).toBe(RATES.addressShare.points);

    const [{ ruleset }] = (await admin.read('/admin/overview')).statistics;
    await admin.delete(`/admin/statistics/${ruleset}`);
    expect(await fleetsOn(server)).toBe(0);
  });
});

describe('guests', () => {
  it('can be kept out of the chat by either player, whatever the other says', async () => {
    const server = await testServer();
    const { owner, player } = await server.battle({ public: true });
    const guest = await server.watch(owner);
    await player.post('guests', { rule: 'quiet' });
    await owner.post('guests', { rule: 'open' });
    expect(await codeOf(guest.post('chat', 'Boo'))).toBe('403 guests_quiet');
    await server.watch(owner, { name: 'Rude name', message: 'Boo' });
    expect(JSON.stringify(await owner.chat())).not.toMatch(/Rude|Boo/);
    expect(await codeOf(owner.post('guests', { rule: 'out' }))).toBe('403 not_private');
    await player.post('guests', { rule: 'open' });
    expect((await guest.post('chat', 'Hello')).status).toBe(201);
  });

  it('can be kept out of a private game and its rematch, those who are in it too', async () => {
    const server = await testServer();
    const seats = await server.battle();
    const { owner, player } = seats;
    const guest = await server.watch(owner);
    const client = await guest.connect();
    await player.post('guests', { rule: 'out' });
    expect(await codeOf(owner.post('setpublic'))).toBe('403 guests_out');
    await until(() => expect(client.socket.connected).toBe(false));
    expect(await codeOf(server.get(guest.path))).toBe('403 guests_out');
    expect((await guest.listen().nth('connect_error')).code).toBe('guests_out');
    await ownerWins(seats);
    for (const seat of [owner, player]) await seat.post('offer', { what: 'rematch' });
    const { next } = await owner.status();
    expect(await codeOf(server.post(`/games/${next}/connect/guest`, { name: 'Hedy' }))).toBe('403 guests_out');
  });
});
