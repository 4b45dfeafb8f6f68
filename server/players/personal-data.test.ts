import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkGames } from '../rooms/check';
import { openStore, POSTGRESQL, runSql } from '../testing/databases';
import { ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { beats, testServer, underWay, until } from '../testing/test-server';

const TABLES = [
  'Game',
  'LogEntry',
  'Player',
  'Device',
  'Code',
  'Block',
  'Membership',
  'Result',
  'Rating',
  'RatingChange',
];

/** Zenobia has left words in every place that takes any. */
async function talkative() {
  const clock = new ManualClock();
  const server = await testServer({}, clock);
  const [zenobia, grace] = [await server.player('Zenobia'), await server.player('Grace')];
  const over = await beats(zenobia, grace, { ranked: true, public: true, message: 'Zenobia greets you' });
  await over.owner.post('chat', { message: 'Zenobia speaks', id: 'Zenobia 1' });
  await over.player.post('chat', 'Well played');
  await clock.advance(SECOND);
  const going = await underWay(grace, zenobia, { ranked: true });
  const open = await zenobia.create({ public: true, name: 'Zenobia II' });
  await open.post('setpublic', { message: 'Zenobia waits' });
  const watched = await server.battle();
  await (await zenobia.watch(watched.owner, { message: 'Zenobia watches' })).post('chat', 'Zenobia cheers');
  await zenobia.post('/me/recovery');
  await zenobia.post(`/players/${(await server.player('Rude')).player}/block`);
  const challenge = await grace.create({ opponent: zenobia.player });
  return { server, clock, zenobia, grace, over, going, open, watched, challenge };
}

describe('the download', () => {
  it('has the account, ratings, results, games and every word, and no secret', async () => {
    const { zenobia, over, going } = await talkative();
    const data = await zenobia.read('/me/export');
    expect(data).toMatchObject({
      player: zenobia.player,
      name: 'Zenobia',
      hasRecoveryCode: true,
      blocked: [{ name: 'Rude' }],
    });
    expect([data.devices, data.ratings, data.ratingChanges, data.results].map(({ length }) => length)).toEqual([
      1, 1, 1, 1,
    ]);
    expect(data.games.flatMap(({ words }) => words)).toEqual(
      expect.arrayContaining(
        ['greets you', 'speaks', 'II', 'waits', 'watches', 'cheers'].map((words) => `Zenobia ${words}`),
      ),
    );
    const replayOf = ({ owner }) => data.games.find(({ game }) => game === owner.game).replay;
    expect([replayOf(over).winner, replayOf(going)]).toEqual(['owner', null]);
    expect(JSON.stringify(data)).not.toMatch(/Well played|[0-9a-f]{40}/);
  });
});

describe('erasing a player', () => {
  it('leaves the other side the games and the rating, against nobody', async () => {
    const { server, clock, zenobia, grace, over, going, open, watched, challenge } = await talkative();
    const [theirs, hers] = [await over.player.connect(), await over.owner.connect()];
    expect((await zenobia.delete('/me')).body).toBe('ok');
    expect((await zenobia.get('/me')).status).toBe(401);
    expect((await server.get(`/players/${zenobia.player}`)).status).toBe(404);
    expect((await server.get(over.owner.path)).status).toBe(404);
    await clock.advance(3 * SECOND);

    const pages = [
      '/games',
      '/games/live',
      `/players/${grace.player}/games`,
      '/leaderboard?pool=checkers&provisional=true',
    ];
    const ofGames = [over.player, going.owner].flatMap(({ game, path }) => [
      path,
      `${path}/chat`,
      `${path}/pdn`,
      `/games/${game}/replay`,
    ]);
    const shown = await Promise.all(
      [...pages, ...ofGames, `${watched.owner.path}/chat`, `/games/${open.game}`].map(grace.get),
    );
    expect(shown.map(({ status }) => status)).toEqual(shown.map(() => 200));
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`Zenobia|${zenobia.player}`));
    expect(JSON.stringify(await theirs.nth('init', 2))).not.toContain('Zenobia');
    await until(() => expect(hers.socket.connected).toBe(false));

    expect(await over.player.said()).toEqual(['Grace: Well played']);
    expect(await going.owner.status()).toMatchObject({
      winner: 'owner',
      ending: 'resigned',
      player: { name: '', playerId: null },
    });
    for (const { game } of [open, challenge])
      expect((await server.get(`/games/${game}`)).body.ending).toBe('cancelled');
    expect((await watched.owner.status()).phase).not.toBe('FINISHED');
    expect((await over.player.post('offer', { what: 'rematch' })).body.code).toBe('no_opponent');

    await clock.advance(MINUTE);
    expect((await grace.read('/me')).ratings.checkers.games).toBe(2);
    expect((await server.get(`/games/${over.owner.game}/ratings`)).body.changes).toMatchObject({
      owner: null,
      player: { before: 1500 },
    });
    expect(await grace.read(`/players/${grace.player}/games`)).toMatchObject(
      ['win', 'defeat'].map((result) => ({ result, kept: true, opponent: { name: '', playerId: null } })),
    );
  });

  it('leaves no word in the database, and every game whole, even if the server stops half-way', async () => {
    const { server, zenobia, challenge } = await talkative();
    await zenobia.delete('/me');
    await server.close();
    const clock = new ManualClock();
    const next = await testServer({ DATA_DIR: server.dataDir }, clock);
    await clock.advance(2 * MINUTE);

    const rows = (await Promise.all(TABLES.map((table) => runSql(next.dataDir, `SELECT * FROM "${table}"`)))).flat();
    // A challenge to the player has their id in its settings, and is deleted a day after it was called off.
    const kept = JSON.stringify(rows.filter(({ id }) => id !== challenge.game));
    expect(kept).toContain('Grace');
    expect(kept).not.toMatch(new RegExp(`Zenobia|${zenobia.player}`));
    if (!POSTGRESQL)
      for (const file of readdirSync(next.dataDir).filter((name) => name.includes('.db')))
        expect(readFileSync(join(next.dataDir, file)).includes('Zenobia'), file).toBe(false);
    await next.close();
    for await (const { fault } of checkGames(await openStore(next.dataDir, 'inspect'))) expect(fault).toBeNull();
  });

  it('deletes a game of theirs whose log is too damaged to change', async () => {
    const { server, zenobia, over } = await talkative();
    await server.close();
    await runSql(
      server.dataDir,
      `UPDATE "LogEntry" SET "events" = '[' WHERE "gameId" = '${over.owner.game}' AND "seq" = 3`,
    );
    const clock = new ManualClock();
    const next = await testServer({ DATA_DIR: server.dataDir }, clock);
    await next.as(zenobia).delete('/me');
    await clock.advance(MINUTE);
    expect((await next.get(`/games/${over.owner.game}`)).status).toBe(404);
    expect(JSON.stringify(await runSql(next.dataDir, 'SELECT "events" FROM "LogEntry"'))).not.toContain('Zenobia');
  });
});
