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
