import { describe, expect, it } from 'vitest';
import { at } from '@/lib/testing/battles';
import { FORK } from '@/lib/testing/checkers';
import { SHIPS, SMALL, testServer } from '../testing/test-server';

async function overviewAfter(server, body) {
  const { body: reply } = await server.post('/games', { name: 'Ada', ...body });
  return reply.game ? (await server.get(`/games/${reply.game}`)).body : reply;
}

describe('kind and ruleset', () => {
  it.each([
    [{ kind: 'battleship', ruleset: SMALL }, { rules: SMALL }],
    [{ kind: 'battleship' }, {}],
    [{ kind: 'battleship', rules: 'quick' }, { rules: 'quick' }],
    [{ kind: 'checkers' }, { rules: 'checkers' }],
    [
      { kind: 'checkers', ruleset: { side: 'white' } },
      { rules: 'checkers', side: 'white' },
    ],
    [
      { kind: 'checkers', ruleset: { fen: FORK } },
      { rules: 'checkers', fen: FORK },
    ],
  ])('%j makes the same game as %j, and so does its lobby entry', async (long, short) => {
    const server = await testServer();
    const { kind, rules, ruleset } = await overviewAfter(server, short);
    expect(kind).toBe(long.kind);
    expect(await overviewAfter(server, long)).toMatchObject({ kind, rules, ruleset });
    expect(await overviewAfter(server, { kind, rules, ruleset })).toMatchObject({ kind, rules, ruleset });
  });

  it.each([
    [{ kind: 'chess' }, 'malformed', 'kind'],
    [{ ruleset: SMALL }, 'malformed', 'kind: is needed beside ruleset'],
    [{ kind: 'checkers', ruleset: SMALL }, 'malformed', 'width'],
    [{ kind: 'checkers', ruleset: { side: 'white' }, fen: FORK }, 'malformed', 'either in ruleset'],
    [{ kind: 'checkers', ruleset: { fen: 'nonsense' } }, 'fen_malformed', ''],
    [{ kind: 'checkers', rules: 'quick' }, 'unknown_preset', 'checkers'],
    [{ kind: 'battleship', ruleset: { side: 'white' } }, 'malformed', 'ruleset.width'],
    [{ kind: 'battleship', side: 'white' }, 'malformed', 'side and fen need'],
    [{ kind: 'battleship', rules: 'quick', ruleset: SMALL }, 'malformed', 'rules and ruleset differ'],
    [{ kind: 'battleship', ruleset: { ...SMALL, ships: [[5, 9]] } }, 'rules_impossible', ''],
  ])('%j is refused', async (body, code, words) => {
    expect(await overviewAfter(await testServer(), body)).toMatchObject({
      code,
      error: expect.stringContaining(words),
    });
  });
});

describe('play', () => {
  it('places and fires in Battleship, over HTTP and a socket, and shares its ids with shoot', async () => {
    const server = await testServer();
    const owner = await server.create();
    const player = await server.join(owner);
    const { socket } = await player.connect();
    expect(await owner.post('play', { move: { ships: SHIPS }, id: '1' })).toEqual({ status: 202, body: 'ok' });
    const map = [[1, 1, 0, 0, 0], ...Array(3).fill([0, 0, 0, 0, 0]), [0, 0, 0, 0, 1]];
    expect(await socket.emitWithAck('play', { move: map })).toEqual({ ok: true });

    expect((await owner.post('play', { move: at('A1'), id: '1', round: 1 })).body).toBe('pending');
    expect(await socket.emitWithAck('play', { move: { orders: [at('C3')] }, round: 1 })).toEqual({ ok: true });
    expect((await owner.shoot('B1', { id: '1' })).body).toBe('pending');
    expect(await owner.status()).toMatchObject({
      phase: 'BOTH',
      history: [{ owner: [{ result: 'hit' }], player: [{ result: 'miss' }] }],
    });
    expect((await owner.post('play', { move: at('B1'), round: 1 })).body.code).toBe('wrong_round');
  });

  it('moves in checkers, written either way', async () => {
    const server = await testServer();
    const owner = await server.create({ rules: 'checkers' });
    const { socket } = await (await server.join(owner)).connect();
    expect(await owner.post('play', { move: '11-15', id: 'a' })).toEqual({ status: 202, body: 'ok' });
    expect(await socket.emitWithAck('play', { move: [22, 18] })).toEqual({ ok: true });
    expect((await owner.post('move', { move: '15x22', id: 'a' })).body).toBe('ok');
    expect((await owner.status()).moves).toEqual(['11-15', '22-18']);
  });

  it('refuses a guest, another game’s move, and a move that only the computer may make', async () => {
    const server = await testServer();
    const [free, checkers] = [await server.create({ rules: 'free' }), await server.create({ rules: 'checkers' })];
    const codeOf = async (seat, move) => (await seat.post('play', { move })).body.code;
    expect(await codeOf(await server.watch(checkers), '11-15')).toBe('players_only');
    expect([
      await codeOf(checkers, at('A1')),
      await codeOf(free, '11-15'),
      await codeOf(free, { type: 'copy' }),
      await codeOf(free),
    ]).toEqual(Array(4).fill('malformed'));
  });
});
