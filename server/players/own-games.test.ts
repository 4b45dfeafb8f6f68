import { describe, expect, it } from 'vitest';
import { RATES } from '../limits/rate-limits';
import { ManualClock, SECOND } from '../testing/manual-clock';
import { beats, testServer, underWay, until } from '../testing/test-server';

const codeOf = ({ status, body }) => [status, body.code];

async function twoPlayers(clock?) {
  const server = await testServer({}, clock);
  return { server, ada: await server.player('Ada'), grace: await server.player('Grace') };
}

const challengesIn = (feed) =>
  feed
    .received('state')
    .at(-1)
    ?.challenges.map(({ game }) => game);

describe('a player’s unfinished games', () => {
  it('can be waited on, for a move or for a new game', async () => {
    const { ada, grace } = await twoPlayers();
    const first = ada.read('/me/games?after=0&wait=60');
    const owner = await ada.create({ rules: 'checkers' });
    expect(await first).toMatchObject([{ game: owner.game, yourMove: false }]);

    const player = await grace.join(owner);
    const [{ seq, yourMove }] = await ada.read('/me/games?wait=60');
    expect(yourMove).toBe(true);
    const afterMove = grace.read(`/me/games?after=${seq}&wait=60`);
    await owner.post('move', { move: '11-15' });
    expect(await afterMove).toEqual([
      { game: owner.game, kind: 'checkers', seat: 'player', yourMove: true, seq: seq + 1 },
    ]);
    await player.post('resign');
    expect(await ada.read('/me/games')).toEqual([]);
  });

  it('are given as they are when the wait is over', async () => {
    const clock = new ManualClock();
    const { ada } = await twoPlayers(clock);
    let games;
    void ada.read('/me/games?wait=2').then((reply) => (games = reply));
    await until(async () => {
      await clock.advance(SECOND);
      expect(games).toEqual([]);
    });
  });
});

describe('a challenge', () => {
  it('reaches its player live, is not listed, and keeps its seat from anyone else', async () => {
    const { server, ada, grace } = await twoPlayers();
    const feed = grace.listen();
    await feed.nth('state');
    const host = await ada.create({ opponent: grace.player, public: true });
    await until(() => expect(challengesIn(feed)).toEqual([host.game]));
    expect((await server.get('/games')).body).toEqual([]);
    expect(await grace.read('/me/games')).toEqual([]);

    const path = `/games/${host.game}/connect/player`;
    const hedy = await server.player('Hedy');
    for (const reply of [
      await server.post(path, { name: 'Grace' }),
      await hedy.post(path, {}),
      await host.post('invitebot'),
      await hedy.post(`/games/${host.game}/decline`),
    ])
      expect(codeOf(reply)).toEqual([403, 'seat_reserved']);
    await grace.join(host);
    await until(() => expect(feed.received('state').at(-1)).toMatchObject({ games: [host.game], challenges: [] }));
  });

  it('can be declined or withdrawn, and only a challenger’s latest is shown', async () => {
    const clock = new ManualClock();
    const { server, ada, grace } = await twoPlayers(clock);
    const first = await ada.create({ opponent: grace.player });
    await clock.advance(SECOND);
    const second = await ada.create({ opponent: grace.player });
    const feed = grace.listen();
    await until(() => expect(challengesIn(feed)).toEqual([second.game]));
    await grace.post(`/games/${second.game}/decline`);
    expect((await server.get(`/games/${second.game}`)).body).toMatchObject({ ending: 'cancelled', declined: true });
    await first.post('cancel');
    await until(() => expect(challengesIn(feed)).toEqual([]));
  });

  it('needs another player, and is rate-limited', async () => {
    const { ada, grace } = await twoPlayers();
    expect(codeOf(await ada.post('/games', { opponent: ada.player }))).toEqual([400, 'not_yourself']);
    expect(codeOf(await ada.post('/games', { opponent: 'nobody' }))).toEqual([404, 'no_such_player']);
    for (let sent = 0; sent < RATES.challenges.points; sent++) await ada.create({ opponent: grace.player });
    expect(codeOf(await ada.post('/games', { opponent: grace.player }))).toEqual([429, 'too_fast']);
    await grace.create({ opponent: ada.player });
  });
});

describe('a block', () => {
  it('stops challenges, chat, rematches and sitting down, until it is lifted', async () => {
    const { ada, grace } = await twoPlayers();
    const [going, over, open] = [await underWay(ada, grace), await beats(ada, grace), await ada.create()];
    const guest = await grace.watch(open);
    await grace.create({ opponent: ada.player });
    expect((await ada.post(`/players/${grace.player}/block`)).body).toBe('ok');
    expect(await ada.read('/me/challenges')).toEqual([]);
    expect((await ada.read('/me/account')).blocked).toEqual([{ player: grace.player, name: 'Grace' }]);

    const attempts = () =>
      Promise.all([
        grace.post('/games', { opponent: ada.player }),
        going.player.post('chat', 'hello'),
        guest.post('chat', 'hello'),
        over.player.post('offer', { what: 'rematch' }),
        grace.post(`/games/${open.game}/connect/player`, {}),
      ]);
    expect((await attempts()).map(codeOf)).toEqual(Array(5).fill([403, 'blocked']));
    expect((await going.owner.post('chat', 'bye')).status).toBe(201);
    await ada.post(`/players/${grace.player}/unblock`);
    expect((await attempts()).map(({ status }) => status)).toEqual([201, 201, 201, 200, 202]);
  });
});

describe('what others cannot do to a player', () => {
  it('no number of challenges hides their games', async () => {
    const server = await testServer({ RATE_LIMITS: 'off' });
    const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
    const { game } = await ada.create();
    await Promise.all(Array.from({ length: 200 }, () => grace.create({ rules: 'checkers', opponent: ada.player })));
    expect(await ada.read('/me/games')).toMatchObject([{ game }]);
  });

  it('a host who makes a game public late does not put it on their profile', async () => {
    const server = await testServer();
    const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
    const owner = await ada.create({ rules: 'checkers' });
    await grace.join(owner);
    for (const action of ['setpublic', 'resign']) expect((await owner.post(action)).body).toBe('ok');
    const path = `/players/${grace.player}/games`;
    expect([(await server.get(path)).body, await grace.read(path)]).toMatchObject([[], [{ public: false }]]);
  });

  it('someone who is blocked cannot come to watch', async () => {
    const server = await testServer();
    const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
    await ada.post(`/players/${grace.player}/block`);
    expect((await grace.post(`/games/${(await ada.create()).game}/connect/guest`)).body.code).toBe('blocked');
  });
});

describe('tokens from before there was a player', () => {
  it('are void once the device that handed them over is signed out', async () => {
    const server = await testServer();
    const owner = await server.create();
    const handed = (await server.post(`/games/${owner.game}/connect/device`, (await owner.post('handoff')).body)).body;
    const ada = await server.player('Ada');
    const phone = server.as((await server.post('/signin', (await ada.post('/me/link')).body)).body);
    await ada.post('/me/seats', { seats: [owner] });
    await phone.post('/me/seats', { seats: [handed] });
    await phone.delete('/me/devices/this');
    expect([(await owner.status()).you, (await server.resume(handed).status()).code]).toEqual([
      'owner',
      'no_such_session',
    ]);
  });

  it('bring a guest’s words into an erasure, in a rematch too', async () => {
    const server = await testServer();
    const owner = await server.create({ rules: 'checkers', computer: 'cadet' });
    const guest = await server.watch(owner, { name: 'Lovelace' });
    await guest.post('chat', 'My words');
    await owner.post('resign');
    await owner.post('offer', { what: 'rematch' });
    const rematch = server.resume({ ...owner, game: (await owner.status()).next });
    const ada = await server.player('Lovelace');
    await ada.post('/me/seats', { seats: [guest] });
    await ada.delete('/me');
    await until(async () => expect([await owner.said(), (await rematch.status()).guests[0].name]).toEqual([[], '']));
  });
});

it('taking one’s own seat spends no link for another device', async () => {
  const server = await testServer();
  const ada = await server.player('Ada');
  const owner = await ada.create();
  const code = (await owner.post('handoff')).body;
  await ada.post(`/games/${owner.game}/connect/me`);
  expect((await server.post(`/games/${owner.game}/connect/device`, code)).status).toBe(202);
});
