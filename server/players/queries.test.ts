import Database from 'better-sqlite3';
import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { range } from '@/lib/arrays';
import { POSTGRESQL } from '../testing/databases';
import { temporaryFolder } from '../testing/folders';
import { ManualClock } from '../testing/manual-clock';
import { beats, testServer, underWay, until } from '../testing/test-server';

/** By path, for a player with so many opponents, finished games and games under way, on a server with nothing in memory. */
async function queriesWith(count) {
  const DATA_DIR = temporaryFolder();
  const first = await testServer({ DATA_DIR, RATE_LIMITS: 'off' }, new ManualClock());
  const ada = await first.player('Ada');
  const others = await Promise.all(range(count).map(() => first.player('Grace')));
  for (const other of others) await Promise.all([beats(ada, other, { ranked: true }), underWay(ada, other)]);
  await until(async () => expect((await ada.read('/me')).ratings.checkers?.games).toBe(count));
  await first.close();

  const server = await testServer({ DATA_DIR }, new ManualClock());
  const asked = server.as(ada);
  await asked.read('/me');
  const spy = POSTGRESQL ? vi.spyOn(pg.Client.prototype, 'query') : vi.spyOn(Database.prototype, 'prepare');
  onTestFinished(() => spy.mockRestore());
  const queries = [];
  for (const [path, length] of [
    [`/players/${others[0].player}/profile`],
    [`/players/${ada.player}/profile`],
    [`/players/${ada.player}/games`, count],
    ['/leaderboard?pool=checkers&provisional=true', count + 1],
    ['/me/games', count],
  ]) {
    spy.mockClear();
    expect((await asked.read(path)).length).toBe(length);
    queries.push(spy.mock.calls.filter(([query]) => /FROM/.test(query.text ?? query)).length);
  }
  await server.close();
  return queries;
}

it('a profile, its games, a leaderboard and a player’s own games take as many queries for eight as for one', async () => {
  const few = await queriesWith(1);
  expect(Math.min(...few)).toBeGreaterThan(0);
  expect(await queriesWith(8)).toEqual(few);
});
