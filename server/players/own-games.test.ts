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
    await grace.create({ opponent: ada.player });
    expect((await ada.post(`/players/${grace.player}/block`)).body).toBe('ok');
    expect(await ada.read('/me/challenges')).toEqual([]);
    expect((await ada.read('/me/account')).blocked).toEqual([{ player: grace.player, name: 'Grace' }]);

    const guest = await grace.watch(open);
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
