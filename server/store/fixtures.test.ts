import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FIXTURES, restoredFixture } from '../testing/databases';
import { ManualClock } from '../testing/manual-clock';
import { testServer, until } from '../testing/test-server';

it.each([...new Set(readdirSync(FIXTURES).map((name) => name.replace(/-\w+$/, '')))])(
  'opens what %s stored, and plays on',
  async (version) => {
    const { dataDir, writtenAt, games, replies } = await restoredFixture(version);
    const server = await testServer({ DATA_DIR: dataDir }, new ManualClock(writtenAt));
    for (const [path, reply] of Object.entries(replies)) {
      // The restart is given back, which is one more change.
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
