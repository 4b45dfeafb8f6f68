import { describe, expect, it } from 'vitest';
import { RESULTS_PAGE_SIZE } from '@/lib/protocol/limits';
import { fleet } from '@/lib/testing/battles';
import { restoredFixture } from '../testing/databases';
import { ManualClock, SECOND } from '../testing/manual-clock';
import { beats, ownerWins, testServer, until } from '../testing/test-server';

async function twoPlayers(clock?) {
  const server = await testServer({}, clock);
  return { server, ada: await server.player('Ada'), grace: await server.player('Grace') };
}

const gamesOf = async (viewer, { player }, query = '') =>
  (await viewer.get(`/players/${player}/games${query}`)).body.map(({ game }) => game);

async function battle(host, guest, ships?) {
  const owner = await host.create();
  const player = await guest.join(owner);
  await owner.place(ships);
  await player.place();
  await ownerWins({ owner, player });
  return owner;
}

describe('a profile', () => {
  it('lists finished games, newest first: private ones to the owner alone, and none once they are hidden', async () => {
    const clock = new ManualClock();
    const { server, ada, grace } = await twoPlayers(clock);
    const secret = (await beats(ada, grace)).owner.game;
    await clock.advance(SECOND);
    const open = (await beats(grace, ada, { public: true })).owner.game;
    await (await ada.create()).post('cancel');
    await ada.create();

    expect(await gamesOf(ada, ada)).toEqual([open, secret]);
    for (const viewer of [server, grace]) expect(await gamesOf(viewer, ada)).toEqual([open]);
    expect(JSON.stringify((await server.get(`/players/${ada.player}/profile`)).body)).not.toContain(secret);
    expect(await gamesOf(ada, ada, '?result=win')).toEqual([secret]);
    for (const query of ['?kind=battleship', '?against=computer', '?against=ranked', '?page=2'])
      expect(await gamesOf(ada, ada, query)).toEqual([]);

    await ada.post('/me', { hidesGames: true });
    expect(await gamesOf(grace, ada)).toEqual([]);
    expect(await gamesOf(ada, ada)).toHaveLength(2);
  });

  it('pages through them without a gap or a repeat', async () => {
    const { ada, grace } = await twoPlayers(new ManualClock());
    const games = await Promise.all(Array.from({ length: RESULTS_PAGE_SIZE + 3 }, () => beats(ada, grace)));
    const listed = [...(await gamesOf(ada, ada)), ...(await gamesOf(ada, ada, '?page=2'))];
    expect(listed.sort()).toEqual(games.map(({ owner }) => owner.game).sort());
  });

  it('has the record against people and each level, and the score with the viewer', async () => {
    const { server, ada, grace } = await twoPlayers();
    await beats(ada, grace, { ranked: true });
    await beats(ada, grace);
    await beats(await server.player('Hedy'), ada);
    await beats(ada, ada);
    const solo = await ada.create({ rules: 'checkers', computer: 'cadet' });
    await solo.post('move', { move: '11-15' });
    await solo.post('resign');

    const profile = await grace.read(`/players/${ada.player}/profile`);
    expect(profile.record).toHaveLength(2);
    expect(profile.record).toContainEqual({ kind: 'checkers', level: null, results: { win: 2, draw: 0, defeat: 1 } });
    expect(profile.record).toContainEqual({
      kind: 'checkers',
      level: 'cadet',
      results: { win: 0, draw: 0, defeat: 1 },
    });
    expect(profile.viewer).toEqual({ results: { win: 0, draw: 0, defeat: 2 }, blocks: false });
    expect(profile.graphs).toEqual({
      checkers: [[expect.toSatisfy((time) => time % 86_400_000 === 0), Math.round(profile.ratings.checkers.rating)]],
    });
    expect((await ada.read(`/players/${ada.player}/profile`)).viewer).toBeNull();
    expect((await ada.read(`/players/${ada.player}/games?against=computer`))[0].opponent.computer).toBe('cadet');
  });

  it('has the accuracy of each game of Battleship, once that is reviewed', async () => {
    const { server, ada, grace } = await twoPlayers();
    for (let game = 0; game < 3; game++) await battle(ada, grace);
    await beats(ada, grace);
    await until(async () => {
      const { games, pending } = (await server.get(`/players/${ada.player}/accuracy`)).body;
      expect([games.length, pending]).toEqual([3, 0]);
      for (const [, accuracy] of games) expect(accuracy > 0 && accuracy <= 1).toBe(true);
    });
  });

  it('shows its owner alone where they hide ships, and how much that repeats', async () => {
    const { server, ada, grace } = await twoPlayers();
    expect(await ada.read('/me/placements')).toEqual({ fleets: 0, cells: [], repetition: null });
    for (const ships of ['A1-2', 'A2-2', 'A3-2', 'D1-2', 'A5-2'].map((ship) => fleet(ship, 'E5-1')))
      await battle(ada, grace, ships);
    const [varied, same] = [await ada.read('/me/placements'), await grace.read('/me/placements')];
    expect([same.fleets, same.cells[0], same.cells[4]]).toEqual([5, [5, 5, 0, 0, 0], [0, 0, 0, 0, 5]]);
    expect(same.repetition).toBeCloseTo(3 * varied.repetition);
    expect(same.repetition).toBeGreaterThan(7);
    expect((await server.get('/me/placements')).status).toBe(401);
  });
});

describe('seats from before there were players', () => {
  it('become the player’s, once, and their games are shown to nobody else', async () => {
    const { server, ada, grace } = await twoPlayers();
    const [over, going] = [await server.battle({ public: true }), await server.battle()];
    await ownerWins(over);
    const record = { kind: 'battleship', against: 'admiral', result: 'win' };
    const seats = [
      ...[over.owner, going.player].map(({ game, session }) => ({ game, session, record })),
      { game: 'longsincegone1', session: 'x', record },
      { game: going.owner.game, session: 'not-a-token-of-this-game', record },
    ];
    for (let times = 0; times < 2; times++) expect((await ada.post('/me/seats', { seats })).body).toBe('ok');
    await grace.post('/me/seats', { seats: seats.slice(0, 2) });

    expect(await ada.read('/me/games')).toMatchObject([{ game: going.owner.game, seat: 'player' }]);
    expect(await gamesOf(ada, ada)).toEqual([over.owner.game]);
    expect(await gamesOf(grace, ada)).toEqual([]);
    const { record: counted } = await ada.read(`/players/${ada.player}/profile`);
    expect(counted.map(({ level, results }) => `${level} ${results.win}`).sort()).toEqual(['admiral 1', 'null 1']);
    expect([await grace.read('/me/games'), await gamesOf(grace, grace)]).toEqual([[], []]);
  });

  it('are taken over from a released database', async () => {
    const { dataDir, games } = await restoredFixture('0.1.0');
    const server = await testServer({ DATA_DIR: dataDir }, new ManualClock(0));
    const ada = await server.player('Ada');
    const seats = [games['finished battleship'][0], games.battleship[0]].map((path) => {
      const [, , game, session] = path.split('/');
      return { game, session };
    });
    await ada.post('/me/seats', { seats });
    expect(await ada.read(`/players/${ada.player}/games`)).toMatchObject([{ game: seats[0].game, kept: true }]);
    const rematch = (await server.get(`/games/${seats[0].game}`)).body.next;
    expect((await ada.read('/me/games')).map(({ game }) => game).sort()).toEqual([rematch, seats[1].game].sort());
  });
});
