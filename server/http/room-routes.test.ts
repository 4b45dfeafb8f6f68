import { describe, expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { LOBBY_PAGE_SIZE } from '@/lib/protocol/limits';
import { rules, STANDARD } from '@/lib/testing/battles';
import { listen, ownerWins, SMALL, testServer } from '../testing/test-server';

const SESSION = 'a-long-and-random-session-of-our-own';

describe('creating a game', () => {
  it('makes a private one under the default rules', async () => {
    const server = await testServer();
    const { status, body } = await server.post('/games/', { username: 'Ada', message: 'Ahoy' });
    expect(status).toBe(201);
    expect((await server.get(`/games/${body.game}`)).body).toMatchObject({
      game: body.game,
      owner: 'Ada',
      message: 'Ahoy',
      rules: 'standard',
      ruleset: STANDARD,
    });
    expect((await server.get('/games')).body).toEqual([]);
  });

  it.each([
    [{ username: '' }, 'malformed', 'username: must have 1 to 40 characters'],
    [{ username: undefined }, 'malformed', 'name: is needed'],
    [{ message: 'x'.repeat(501) }, 'malformed', 'message: must have at most 500'],
    [{ rules: 'chess' }, 'unknown_preset', 'standard, quick, armada'],
    [{ rules: { ...SMALL, width: 21 } }, 'malformed', 'rules.width'],
    [{ rules: { ...SMALL, spaceing: 'apart' } }, 'malformed', 'spaceing'],
    [{ rules: rules(6, 6, [5, 4, 3, 3, 2]) }, 'rules_impossible', 'does not fit'],
    [{ rules: rules(5, 5, [5, 5, 5]) }, 'rules_trivial', 'one or two ways'],
    [{ computer: 'pirate' }, 'unknown_level', 'cadet, captain, admiral'],
    [{ session: 'short' }, 'malformed', 'session'],
  ])('refuses %j', async (request, code, cause) => {
    const server = await testServer();
    const reply = await server.post('/games', { username: 'Ada', ...request });
    expect(reply).toMatchObject({ status: 400, body: { code, error: expect.stringContaining(cause) } });
  });

  it('gives the same seat again for the same session, as does joining', async () => {
    const server = await testServer();
    const [first, again] = await Promise.all(range(2).map(() => server.create({ session: SESSION, public: true })));
    expect([again.game, again.session]).toEqual([first.game, SESSION]);
    expect((await server.get('/games')).body).toHaveLength(1);

    await server.join(first, { session: `${SESSION}-2` });
    const player = await server.join(first, { session: `${SESSION}-2` });
    expect(await player.status()).toMatchObject({ you: 'player' });
  });

  it.each([{ rules: 'quick' }, { username: 'Grace' }, { computer: 'cadet' }])(
    'refuses a used session for a game that differs in %j',
    async (difference) => {
      const server = await testServer();
      await server.create({ session: SESSION });
      const reply = await server.post('/games', { username: 'Ada', rules: SMALL, session: SESSION, ...difference });
      expect(reply).toMatchObject({ status: 400, body: { code: 'session_in_use' } });
    },
  );
});

describe('the last seat', () => {
  it('goes to one of many who ask at once, and the rest are told', async () => {
    const server = await testServer();
    const { game } = await server.create();
    const replies = await Promise.all(
      range(8).map((n) => server.post(`/games/${game}/connect/player`, { name: `P${n}` })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([202, 403, 403, 403, 403, 403, 403, 403]);
    expect(replies.find(({ status }) => status === 403).body.code).toBe('seat_taken');
  });

  it('can be given to the computer, by the owner alone', async () => {
    const server = await testServer();
    const owner = await server.create();
    expect(await owner.post('invitebot', { level: 'cadet' })).toEqual({ status: 200, body: 'ok' });
    expect((await owner.status()).player.name).toBe('Cadet');
    expect((await owner.post('invitebot')).body.code).toBe('seat_taken');

    const { player } = await server.battle();
    expect((await player.post('invitebot')).body.code).toBe('owner_only');
    expect((await player.post('setpublic')).body.code).toBe('owner_only');
  });
});

describe('the lobby', () => {
  it('lists public games while they have a free seat, and says when that changes', async () => {
    const server = await testServer();
    const lobby = listen(`${server.url}/lobby`, {});
    await new Promise((connected) => lobby.socket.once('connect', connected));
    const owner = await server.create({ rules: 'quick' });

    expect(await owner.post('setpublic', { message: 'Anyone?' })).toEqual({ status: 200, body: 'ok' });
    await lobby.nth('changed');
    expect((await server.get('/games')).body).toMatchObject([
      { game: owner.game, owner: 'Ada', message: 'Anyone?', rules: 'quick' },
    ]);

    await server.join(owner);
    await lobby.nth('changed', 2);
    expect((await server.get('/games')).body).toEqual([]);
  });

  it('takes no finished game', async () => {
    const seats = await (await testServer()).battle();
    await ownerWins(seats);
    expect(await seats.owner.post('setpublic')).toMatchObject({ status: 403, body: { code: 'game_over' } });
  });

  it('is paged', async () => {
    const server = await testServer();
    const opened = await Promise.all(
      range(LOBBY_PAGE_SIZE + 2).map(() => server.create({ rules: 'quick', public: true })),
    );
    const pages = [(await server.get('/games')).body, (await server.get('/games?page=2')).body];
    expect(pages.map((page) => page.length)).toEqual([LOBBY_PAGE_SIZE, 2]);
    expect(new Set(pages.flat().map(({ game }) => game))).toEqual(new Set(opened.map(({ game }) => game)));
  });
});
