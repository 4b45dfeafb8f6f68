import { applyPatch } from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { at } from '@/lib/testing/battles';
import { listen, ownerWins, testServer } from '../testing/test-server';

const names = ({ frames }) => frames.map(([name]) => name).filter((name) => !['update', 'attendance'].includes(name));

it('tells a host of each step from an empty seat to the result', async () => {
  const server = await testServer();
  const owner = await server.create();
  const client = await owner.connect();
  const player = await server.join(owner);
  await owner.place();
  await player.place();
  for (const [index, cell] of ['A1', 'B1', 'E5'].entries()) {
    const shot = { id: cell, round: index + 1, ...at(cell) };
    expect(await client.socket.emitWithAck('shot', shot)).toEqual({ ok: true });
    await player.shoot(`C${index + 2}`);
  }

  expect(await client.nth('game_result')).toMatchObject({ result: 'win' });
  expect(names(client).join(' ')).toBe(
    'connected init waiting joined init round announce round announce round announce game_result',
  );
  expect(client.received('round').map(({ number }) => number)).toEqual([1, 2, 3]);

  const patched = client
    .received('update')
    .reduce((view, { patch }) => applyPatch(view, patch).newDocument, client.received('init')[0]);
  const afresh = await (await owner.connect()).nth('init');
  expect(patched).toEqual({ ...afresh, present: patched.present, awaySince: patched.awaySince, now: patched.now });
});

describe('a client that comes back', () => {
  it('finds its round, and its shot still committed', async () => {
    const { owner } = await (await testServer()).battle();
    await owner.shoot('C3');
    const client = await owner.connect();
    expect(await client.nth('init')).toMatchObject({ round: 1, awaiting: ['player'], table: { orders: [at('C3')] } });
    expect(await client.nth('round')).toMatchObject({ number: 1 });
  });

  it('is told the result again', async () => {
    const seats = await (await testServer()).battle();
    await ownerWins(seats);
    expect(await seats.player.listen().nth('game_result')).toMatchObject({ result: 'defeat' });
  });

  it('gets the whole view when it asks with an old seq, and only then', async () => {
    const client = await (await (await testServer()).battle()).owner.connect();
    const { seq } = await client.nth('init');
    await client.socket.emitWithAck('sync', { seq });
    expect(client.received('init')).toHaveLength(1);
    await client.socket.emitWithAck('sync', { seq: seq - 1 });
    expect(client.received('init')).toHaveLength(2);
  });
});

it('says that a side has left only when its last connection goes', async () => {
  const { owner, player } = await (await testServer()).battle();
  const tabs = [await player.connect(), await player.connect()];
  const watcher = await owner.connect();

  tabs[0].socket.disconnect();
  await tabs[1].socket.emitWithAck('shot', { id: '1', round: 1, x: 0, y: 0 });
  await watcher.nth('update');
  expect(watcher.received('left')).toEqual([]);

  tabs[1].socket.disconnect();
  expect(await watcher.nth('left')).toEqual({ seat: 'player' });
  await player.connect();
  expect(await watcher.nth('joined')).toEqual({ seat: 'player' });
});

it('refuses a bad token at the handshake', async () => {
  const server = await testServer();
  const { game, session } = await server.create();
  for (const [auth, code] of [
    [{ game, session: 'wrong' }, 'no_such_session'],
    [{ game: 'wrong', session }, 'no_such_game'],
    [{ game: { $ne: null } }, 'malformed'],
  ]) {
    expect(await listen(server.url, auth).nth('connect_error')).toMatchObject({ code });
  }
});

it('refuses bad events, changes nothing, and plays on', async () => {
  const { owner } = await (await testServer()).battle();
  const client = await owner.connect();
  const shot = { id: 'a', round: 1, x: 0, y: 0 };
  for (const [event, payload, code] of [
    ['shot', null, 'malformed'],
    ['shot', Buffer.from('A1'), 'malformed'],
    ['shot', { ...shot, id: 'x'.repeat(65) }, 'malformed'],
    ['shot', { ...shot, x: 9 }, 'off_board'],
    ['shot', { ...shot, round: 2 }, 'wrong_round'],
    ['shot', { ...shot, padding: 'x'.repeat(100_000) }, 'too_large'],
    ['constructor', shot, 'unknown_event'],
  ]) {
    expect(await client.socket.emitWithAck(event, payload)).toMatchObject({
      ok: false,
      code,
      error: expect.any(String),
    });
  }
  client.socket.emit('shot', shot);
  expect(await client.nth('refused')).toMatchObject({ code: 'ack_required' });

  expect(client.received('update')).toEqual([]);
  expect(await client.socket.emitWithAck('shot', shot)).toEqual({ ok: true });
  expect(await client.socket.emitWithAck('shot', shot)).toEqual({ ok: true });
  expect((await client.socket.emitWithAck('shot', { ...shot, id: 'b' })).code).toBe('already_fired');
  expect(client.received('update')).toHaveLength(1);
});
