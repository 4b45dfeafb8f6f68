import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { POSTGRESQL, runSql } from '../testing/databases';
import { temporaryFolder } from '../testing/folders';
import { ManualClock } from '../testing/manual-clock';
import { testServer, until } from '../testing/test-server';
import { DATABASE_FILE } from './sqlite';

const FIXTURES = join(import.meta.dirname, 'fixtures');

async function restored(folder) {
  const DATA_DIR = temporaryFolder();
  // Lines that begin with a backslash are for psql.
  if (POSTGRESQL) await runSql(DATA_DIR, readFileSync(join(folder, 'dump.sql'), 'utf8').replace(/^\\.*/gm, ''));
  else copyFileSync(join(folder, DATABASE_FILE), join(DATA_DIR, DATABASE_FILE));
  const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  return { ...expected, server: await testServer({ DATA_DIR }, new ManualClock(expected.writtenAt)) };
}

it.each(readdirSync(FIXTURES).filter((name) => name.endsWith(POSTGRESQL ? 'postgresql' : 'sqlite')))(
  'opens what %s stored, and plays on',
  async (name) => {
    const { server, games, replies } = await restored(join(FIXTURES, name));
    for (const [path, reply] of Object.entries(replies)) {
      // Clocks start again after a restart, which is one more change.
      if (reply.seq)
        Object.assign(reply, { seq: expect.any(Number), secondsLeft: reply.secondsLeft && expect.any(Number) });
      expect((await server.get(path)).body, path).toMatchObject(reply);
    }

    const send = async (game, seat, action, body) => (await server.post(`${games[game][seat]}/${action}`, body)).body;
    expect(await send('battleship', 1, 'shoot', { x: 4, y: 4, id: 'kept' })).toBe('pending');
    expect(await send('battleship', 0, 'shoot', { x: 1, y: 0 })).toBe('win');
    expect(await send('arsenal', 0, 'shoot', { x: 1, y: 0 })).toBe('pending');
    expect(await send('checkers', 1, 'move', { move: '18x11' })).toBe('ok');
    expect(await send('against the computer', 0, 'move', { move: '11-15' })).toBe('ok');
    await until(async () => expect((await server.get(games['against the computer'][0])).body.moves).toHaveLength(2));
    expect((await server.get('/stats/placements?rules=5x5-apart-2x1')).body.fleets).toBe(4);
  },
);
