import { describe, expect, it } from 'vitest';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import { ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { listen, ownerWins, testServer, until } from '../testing/test-server';

const gamesAt = async (server, route = '/games') => (await server.get(route)).body.map(({ game }) => game);

async function pass(clock, seconds) {
  for (let second = 0; second < seconds; second++) await clock.advance(SECOND);
}

describe('the lobby', () => {
  it('drops a game whose host has gone, says so, and lists it again when they are back', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const host = await server.create({ public: true });
    const [tab, guest] = [await host.connect(), await (await server.watch(host)).connect()];
    await pass(clock, 60);
    expect(await gamesAt(server)).toEqual([host.game]);

    tab.socket.disconnect();
    await guest.nth('left');
    const lobby = listen(server.url + LOBBY_NAMESPACE);
    await until(() => expect(lobby.socket.connected).toBe(true));
    await pass(clock, 3);
    expect(await gamesAt(server)).toEqual([]);
    await lobby.nth('changed');

    await host.connect();
    await until(async () => expect(await gamesAt(server)).toEqual([host.game]));
  });

  it('keeps a script’s game for ten minutes after its last call', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const host = await server.create({ public: true });
    await clock.advance(9 * MINUTE);
    expect(await gamesAt(server)).toEqual([host.game]);
    await clock.advance(MINUTE);
    await pass(clock, 20);
    expect(await gamesAt(server)).toEqual([]);
  });

  it('lists public games while they are in play, and no private one', async () => {
    const server = await testServer();
    const seats = await server.battle({ public: true });
    await server.battle();
    expect((await server.get('/games/live')).body).toMatchObject([
      { game: seats.owner.game, owner: 'Ada', player: 'Grace' },
    ]);
    await ownerWins(seats);
    expect(await gamesAt(server, '/games/live')).toEqual([]);
  });
});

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
    expect((await match(server, { browser: 'somebody-else-entirely' })).seat).toBe('player');
  });

  it('passes over a game whose host has gone', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    await match(server);
    await clock.advance(10 * MINUTE);
    await pass(clock, 20);
    const second = await match(server);
    expect(second.seat).toBe('owner');
    expect((await match(server)).game).toBe(second.game);
  });
});
