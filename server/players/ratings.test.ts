import { describe, expect, it } from 'vitest';
import { afterGame, UNRATED } from '@/lib/rating/glicko';
import { runSql } from '../testing/databases';
import { DAY, ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { beats, SMALL, testServer, underWay, until } from '../testing/test-server';

const RANKED = { ranked: true };
const codeOf = ({ status, body }) => [status, body.code];

async function twoPlayers(environment = {}, clock = new ManualClock(), more = {}) {
  const server = await testServer(environment, clock);
  return { server, clock, ada: await server.player('Ada', more), grace: await server.player('Grace', more) };
}

function ratingAfter(games, player) {
  return until(async () => {
    const { checkers } = (await player.read('/me')).ratings;
    expect(checkers?.games).toBe(games);
    return checkers;
  });
}

/** They take turns to win, until neither rating is provisional. */
async function settle(one, other, clock) {
  for (let game = 0; game < 26; game++) {
    await clock.advance(SECOND);
    await (game % 2 === 0 ? beats(one, other, RANKED) : beats(other, one, RANKED));
  }
  expect((await ratingAfter(26, one)).provisional).toBe(false);
}

describe('a ranked game', () => {
  it('changes both ratings, from their figures before it', async () => {
    const { server, ada, grace } = await twoPlayers();
    const { owner } = await beats(ada, grace, RANKED);
    const [won, lost] = ['win', 'defeat'].map((result) => afterGame(UNRATED, UNRATED, result));
    expect(await ratingAfter(1, ada)).toEqual({
      rating: expect.closeTo(won.rating, 2),
      deviation: expect.closeTo(won.deviation, 2),
      provisional: true,
      games: 1,
    });
    expect((await server.get(`/games/${owner.game}/ratings`)).body).toEqual({
      state: 'done',
      changes: {
        owner: { before: 1500, after: expect.closeTo(won.rating, 2), provisional: true },
        player: { before: 1500, after: expect.closeTo(lost.rating, 2), provisional: true },
      },
    });
  });

  it('counts only once both have moved, and a casual one never', async () => {
    const { server, ada, grace } = await twoPlayers();
    const early = await ada.create({ rules: 'checkers', ...RANKED });
    const late = await grace.join(early);
    await early.post('move', { move: '11-15' });
    await late.post('resign');
    await beats(ada, grace);
    await beats(grace, ada, RANKED);
    expect((await ratingAfter(1, ada)).rating).toBeLessThan(1500);
    expect((await server.get(`/games/${early.game}/ratings`)).body.state).toBe('none');
  });

  it('needs two different players, a preset and no computer', async () => {
    const { server, ada } = await twoPlayers();
    for (const path of ['/games', '/quickmatch'])
      expect(codeOf(await server.post(path, { name: 'Ada', ...RANKED }))).toEqual([401, 'no_player']);
    for (const more of [
      { computer: 'cadet' },
      { rules: SMALL },
      { rules: 'free' },
      { rules: 'checkers', fen: 'B:W30:B1' },
    ])
      expect(codeOf(await ada.post('/games', { ...RANKED, ...more })), JSON.stringify(more)).toEqual([
        400,
        'not_rankable',
      ]);
    const host = await ada.create({ rules: 'standard', ...RANKED });
    const path = `/games/${host.game}/connect/player`;
    expect(codeOf(await host.post('invitebot'))).toEqual([400, 'not_rankable']);
    expect(codeOf(await server.post(path, { name: 'Grace' }))).toEqual([401, 'no_player']);
    expect(codeOf(await ada.post(path, {}))).toEqual([403, 'own_game']);
    expect(codeOf(await (await server.player('Robot', { bot: true })).post(path, {}))).toEqual([403, 'bots_apart']);
  });

  it('has no take-back, and its rematch is ranked too', async () => {
    const { server, ada, grace } = await twoPlayers();
    const { owner, player } = await underWay(ada, grace, RANKED);
    expect(codeOf(await player.post('offer', { what: 'takeback' }))).toEqual([403, 'not_when_ranked']);
    for (const what of ['draw', 'rematch']) for (const one of [owner, player]) await one.post('offer', { what });
    expect((await ratingAfter(1, ada)).rating).toBe(1500);
    expect((await server.get(`/games/${(await owner.status()).next}`)).body.ranked).toBe(true);
    expect(await grace.read('/me/games')).toMatchObject([{ seat: 'player', yourMove: true }]);
  });

  it('is rated once and in order when many end together', async () => {
    const { server, ada, grace } = await twoPlayers();
    const games = await Promise.all(Array.from({ length: 12 }, () => underWay(ada, grace, RANKED)));
    await Promise.all(games.map((seats, index) => seats[index % 3 ? 'player' : 'owner'].post('resign')));
    const { rating } = await ratingAfter(12, ada);
    const rows = await runSql(
      server.dataDir,
      `SELECT * FROM "RatingChange" WHERE "playerId" = '${ada.player}' ORDER BY "number"`,
    );
    expect(new Set(rows.map(({ gameId }) => gameId)).size).toBe(12);
    expect([...rows.map(({ before }) => before), expect.closeTo(rating, 2)]).toEqual([
      1500,
      ...rows.map(({ after }) => after),
    ]);
  });

  it('is rated by the next server if the first stopped too soon', async () => {
    const { server, ada, grace } = await twoPlayers();
    await beats(ada, grace, RANKED);
    const { rating } = await ratingAfter(1, ada);
    await server.close();
    await runSql(
      server.dataDir,
      `INSERT INTO "PendingRating" SELECT "endedAt", "gameId", "pool", "playerId", "opponentId", "seat" FROM "Result" WHERE "seat" = 'owner';
       DELETE FROM "Rating"; DELETE FROM "RatingChange"`,
    );
    const clock = new ManualClock();
    const next = await testServer({ DATA_DIR: server.dataDir }, clock);
    await clock.advance(3 * SECOND);
    expect((await next.as(ada).read('/me')).ratings.checkers).toMatchObject({ rating, games: 1 });
  });

  it('leaves its result behind when the game is deleted', async () => {
    const { server, clock, ada, grace } = await twoPlayers({ RETENTION_DAYS: '1' });
    const { owner } = await beats(ada, grace, RANKED);
    await ratingAfter(1, ada);
    await clock.advance(DAY + MINUTE);
    expect((await server.get(`/games/${owner.game}`)).status).toBe(404);
    expect(await ada.read(`/players/${ada.player}/games`)).toMatchObject([
      { game: owner.game, result: 'win', kept: false, opponent: { name: 'Grace' }, change: expect.any(Number) },
    ]);
  });
});

describe('a leaderboard', () => {
  const namesIn = async (server, query = '') =>
    (await server.get(`/leaderboard?pool=checkers${query}`)).body.map(({ name }) => name);

  it('lists settled ratings, best first, for thirty days', async () => {
    const { server, clock, ada, grace } = await twoPlayers();
    await beats(await server.player('Hedy'), await server.player('Mary'), RANKED);
    await settle(ada, grace, clock);
    const { rating } = await ratingAfter(26, ada);
    expect((await server.get('/leaderboard?pool=checkers')).body).toContainEqual({
      player: ada.player,
      name: 'Ada',
      rating,
    });
    expect(await namesIn(server)).toEqual(rating > 1500 ? ['Ada', 'Grace'] : ['Grace', 'Ada']);
    expect(await namesIn(server, '&provisional=true')).toEqual(['Hedy', 'Mary']);
    expect((await server.get('/leaderboard')).body).toEqual([]);
    expect((await server.get('/leaderboard?pool=chess')).status).toBe(400);
    await clock.advance(29 * DAY);
    expect(await namesIn(server)).toHaveLength(2);
    await clock.advance(DAY);
    expect(await namesIn(server)).toEqual([]);
  });

  it('keeps bots apart', async () => {
    const { server, clock, ada, grace } = await twoPlayers({}, new ManualClock(), { bot: true });
    await settle(ada, grace, clock);
    expect(await namesIn(server)).toEqual([]);
    expect(await namesIn(server, '&bots=true')).toHaveLength(2);
  });
});
