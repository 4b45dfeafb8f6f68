import { io } from 'socket.io-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import { runSql } from '../testing/databases';
import { ManualClock, SECOND } from '../testing/manual-clock';
import { beats, listen, testServer, until } from '../testing/test-server';

async function pass(clock, seconds) {
  for (let second = 0; second < seconds; second++) await clock.advance(SECOND);
}

describe('quick match', () => {
  const match = async (server, more = {}) => (await server.post('/quickmatch', { name: 'Mary', ...more })).body;

  it('takes the oldest suitable game, and gives a repeated request the same seat', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const hosts = [];
    for (const more of [
      { public: true },
      { rules: 'quick' },
      ...['quick', 'armada', 'quick'].map((rules) => ({ rules, public: true })),
    ]) {
      hosts.push(await server.create(more));
      await clock.advance(SECOND);
    }
    const session = 'a-token-of-my-own-making';
    expect(await match(server, { session })).toEqual({ game: hosts[2].game, session, seat: 'player' });
    expect(await match(server, { session })).toEqual({ game: hosts[2].game, session, seat: 'player' });
    expect((await match(server, { rules: 'quick' })).game).toBe(hosts[4].game);
    expect((await match(server, { rules: 'standard' })).seat).toBe('owner');
  });

  it('pairs off everyone who presses at once', async () => {
    const server = await testServer();
    const allCredentials = await Promise.all(Array.from({ length: 20 }, () => match(server)));
    expect(new Set(allCredentials.map(({ game }) => game)).size).toBe(10);
    expect(new Set(allCredentials.map(({ game, seat }) => game + seat)).size).toBe(20);
  });

  it('never pairs a browser with itself', async () => {
    const server = await testServer();
    const browser = 'one-and-the-same-browser';
    await server.create({ rules: 'quick', public: true, browser });
    const tabs = await Promise.all([match(server, { browser }), match(server, { browser })]);
    expect(tabs.map(({ seat }) => seat)).toEqual(['owner', 'owner']);
    expect(tabs[0].game).toBe(tabs[1].game);
    expect((await match(server, { browser: 'somebody-else-entirely' })).seat).toBe('player');
  });

  it('passes over a script that has stopped polling, and not one that is waiting in a long poll', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    await match(server);
    await pass(clock, 20);
    const second = server.resume(await match(server));
    const { you, seq } = await second.status();
    expect(you).toBe('owner');

    const poll = second.status(`?after=${seq}&wait=60`);
    await second.status();
    await pass(clock, 45);
    expect((await match(server)).game).toBe(second.game);
    expect((await poll).player.name).toBe('Mary');
  });

  it('brings together two who wait side by side because the first had looked away', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const first = await match(server, { patient: true });
    const [tab, guest] = [await server.resume(first).connect(), await (await server.watch(first)).connect()];
    tab.socket.disconnect();
    await guest.nth('left');
    await pass(clock, 6);
    const second = await match(server, { patient: true });
    expect(second.seat).toBe('owner');
    expect(await match(server, { patient: true, instead: second })).toEqual(second);

    const again = { patient: true, instead: first, session: 'a-token-for-the-next-seat' };
    const moved = { game: second.game, session: again.session, seat: 'player' };
    for (let times = 0; times < 2; times++) expect(await match(server, again)).toEqual(moved);
    expect((await server.get(`/games/${first.game}`)).body.ending).toBe('cancelled');
    expect(await match(server, { patient: true, instead: second })).toEqual(second);
  });

  it('opens no new game for a seeker whose game was called off', async () => {
    const server = await testServer();
    const seek = await match(server, { patient: true });
    await server.resume(seek).post('cancel');
    expect((await match(server, { patient: true, instead: seek })).code).toBe('game_over');
  });

  it('gives a player who presses again the game that they have open', async () => {
    const server = await testServer();
    const ada = await server.player('Ada');
    const [first, second] = [await ada.match(), await ada.match()];
    expect(second).toMatchObject({ game: first.game, seat: 'owner' });
    expect((await server.resume(second).status()).you).toBe('owner');
    expect((await server.get('/games')).body).toHaveLength(1);
  });

  it('keeps apart ranked and casual, bots and people, and those who have blocked each other', async () => {
    const server = await testServer({}, new ManualClock());
    const [ada, grace, hedy] = await Promise.all(['Ada', 'Grace', 'Hedy'].map((name) => server.player(name)));
    await ada.post(`/players/${grace.player}/block`);
    const ranked = { ranked: true, rules: 'checkers' };
    const hosts = [await grace.match(ranked), await ada.match(ranked)];
    const others = [
      await (await server.player('Robot', { bot: true })).match(ranked),
      await match(server, { rules: 'checkers' }),
    ];
    expect([...hosts, ...others, await grace.match(ranked)].map(({ seat }) => seat)).toEqual(Array(5).fill('owner'));
    expect(hosts.map(({ game }) => game)).toContain((await hedy.match(ranked)).game);
  });
});

describe('quick match by rating', () => {
  const ASKED = { rules: 'checkers', ranked: true, patient: true };

  async function rated(server, ...ratings) {
    const players = [];
    for (const rating of ratings) {
      const player = await server.player(`Rated ${rating}`);
      await beats(player, await server.player('Loser'), { ranked: true });
      await until(async () => expect((await player.read('/me')).ratings.checkers).toBeDefined());
      await runSql(
        server.dataDir,
        `UPDATE "Rating" SET "rating" = ${rating}, "deviation" = 50 WHERE "playerId" = '${player.player}'`,
      );
      players.push(player);
    }
    return players;
  }

  it('takes the nearest host', async () => {
    const server = await testServer({}, new ManualClock());
    const [weak, strong, seeker] = await rated(server, 1_200, 1_900, 1_850);
    const hosts = [await weak.match(ASKED), await strong.match(ASKED)];
    expect((await seeker.match(ASKED)).game).toBe(hosts[1].game);
  });

  it('widens with time', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const [weak, strong] = await rated(server, 1_300, 1_800);
    const [host, seek] = [await weak.match(ASKED), await strong.match(ASKED)];
    await server.resume(host).connect();
    await pass(clock, 15);
    expect((await strong.match({ ...ASKED, instead: seek })).game).toBe(seek.game);
    await pass(clock, 5);
    expect(await strong.match({ ...ASKED, instead: seek })).toMatchObject({ game: host.game, seat: 'player' });
  });

  it('pairs two scripts whatever their ratings, as neither will ask again', async () => {
    const server = await testServer({}, new ManualClock());
    const [weak, strong] = await rated(server, 1_000, 2_200);
    const { game } = await weak.match({ ...ASKED, patient: false });
    expect((await strong.match({ ...ASKED, patient: false })).game).toBe(game);
  });
});

it('tells the lobby how many people are here, counting a player once and a script not at all', async () => {
  const clock = new ManualClock();
  const server = await testServer({}, clock);
  const pages = ['wardroom_player=ada', 'wardroom_player=ada', ''].map((cookie) =>
    io(server.url + LOBBY_NAMESPACE, {
      transports: ['websocket'],
      forceNew: true,
      extraHeaders: { cookie, origin: server.url },
    }),
  );
  onTestFinished(() => pages.forEach((page) => page.disconnect()));
  await until(() => expect(pages.every(({ connected }) => connected)).toBe(true));
  const lobby = listen(server.url + LOBBY_NAMESPACE, { push: true });
  expect(await lobby.nth('online')).toBe(2);
  pages[2].disconnect();
  await until(async () => {
    await clock.advance(3 * SECOND);
    expect(lobby.received('online').at(-1)).toBe(1);
  });
});

describe('a player who asks for a match again', () => {
  it('gets the same game, though it has dropped out of the lobby', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const ada = await server.player('Ada');
    const first = await ada.match();
    (await server.resume(first).connect()).socket.disconnect();
    await until(async () => {
      await pass(clock, 1);
      expect((await server.get('/games')).body).toEqual([]);
    });
    expect((await ada.match()).game).toBe(first.game);
  });

  it('gets the first answer to a repeated request, though someone has sat down since', async () => {
    const server = await testServer();
    const [ada, grace] = [await server.player('Ada'), await server.player('Grace')];
    await ada.match();
    const again = await ada.match({ session: 'a-token-of-my-own-making' });
    expect((await grace.post('/quickmatch')).body.game).toBe(again.game);
    expect(await ada.match({ session: again.session })).toEqual(again);
  });
});
