import { describe, expect, it } from 'vitest';
import { fleet } from '@/lib/testing/battles';
import { ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { ownerWins, testServer } from '../testing/test-server';

const codeOf = async (reply) => (await reply).body.code;

async function still() {
  const clock = new ManualClock();
  return { clock, server: await testServer({}, clock) };
}

async function leave(leaver, stayer) {
  const watcher = await stayer.connect();
  (await leaver.connect()).socket.disconnect();
  await watcher.nth('left');
}

it('lets a game be cancelled until the first shot, and resigned once it is in play', async () => {
  const server = await testServer();
  const waiting = await server.create({ public: true });
  expect(await codeOf(waiting.post('resign'))).toBe('nothing_to_resign');
  await waiting.post('cancel');
  expect(await waiting.status()).toMatchObject({ phase: 'FINISHED', winner: '', ending: 'cancelled' });
  expect((await server.get('/games')).body).toEqual([]);
  expect(await codeOf(server.post(`/games/${waiting.game}/connect/player`, { name: 'Grace' }))).toBe('game_over');

  const { owner, player } = await server.battle();
  const client = await owner.connect();
  await owner.shoot('C3');
  expect(await codeOf(player.post('cancel'))).toBe('already_begun');
  await player.post('resign');
  expect(await client.nth('game_result')).toMatchObject({ result: 'win', ending: 'resigned' });
  for (const action of ['resign', 'cancel', 'claim']) expect(await codeOf(owner.post(action))).toBe('game_over');
  expect((await server.get('/stats/rulesets')).body.filter(({ fleets }) => fleets > 0)).toEqual([]);
});

describe('a claim', () => {
  it('wins a public game once the side that owes a move has been away a minute', async () => {
    const { clock, server } = await still();
    const { owner, player } = await server.battle({ public: true });
    await owner.shoot('C3');
    expect(await codeOf(player.post('claim'))).toBe('nothing_to_claim');
    await leave(player, owner);
    await clock.advance(59 * SECOND);
    expect((await owner.post('claim')).body).toMatchObject({ code: 'too_soon', details: { seconds: 1 } });
    await clock.advance(SECOND);
    await owner.post('claim');
    expect(await owner.status()).toMatchObject({ winner: 'owner', ending: 'claimed' });
  });

  it('is not for a side that owes a move too', async () => {
    const { clock, server } = await still();
    const { owner, player } = await server.battle();
    for (const seat of [owner, player]) await seat.shoot('C3');
    await clock.advance(10 * MINUTE);
    expect(await codeOf(owner.post('claim'))).toBe('nothing_to_claim');
    await owner.shoot('C4');
    expect((await owner.post('claim')).body).toBe('ok');
  });

  it('counts no time that a host spent away before play began', async () => {
    const { clock, server } = await still();
    const owner = await server.create({ public: true });
    await owner.place();
    await leave(owner, await server.watch(owner));
    await clock.advance(5 * MINUTE);
    const player = await server.join(owner);
    await player.place();
    await player.shoot('C3');
    expect((await player.post('claim')).body).toMatchObject({ code: 'too_soon', details: { seconds: 60 } });
  });

  it('takes ten minutes without a move in a private game, counted afresh after a restart', async () => {
    const { clock, server } = await still();
    const { owner, player } = await server.battle();
    await owner.shoot('C3');
    await leave(player, owner);
    await clock.advance(10 * MINUTE - SECOND);
    expect(await codeOf(owner.post('claim'))).toBe('too_soon');
    await server.close();
    await clock.advance(MINUTE);

    const back = (await testServer({ DATA_DIR: server.dataDir }, clock)).resume(owner);
    expect((await back.post('claim')).body.details).toEqual({ seconds: 600 });
    await clock.advance(10 * MINUTE);
    expect((await back.post('claim')).body).toBe('ok');
  });

  it('never wins before the first shot, nor against the computer', async () => {
    const { clock, server } = await still();
    const host = await server.create({ public: true });
    const joiner = await server.join(host);
    const unfired = await server.battle();
    const solo = await server.create({ computer: 'cadet' });
    await clock.advance(10 * MINUTE);
    await joiner.post('claim');
    await unfired.owner.post('claim');
    for (const seat of [host, unfired.player])
      expect(await seat.status()).toMatchObject({ winner: '', ending: 'cancelled' });
    expect(await codeOf(solo.post('claim'))).toBe('nothing_to_claim');
  });

  it('reopens the seat of a player who never placed, and shuts them out of the next one’s secrets', async () => {
    const { clock, server } = await still();
    const owner = await server.create({ public: true });
    const idler = await server.join(owner);
    const { code } = (await idler.post('handoff')).body;
    const [client, host] = [await idler.connect(), await owner.connect()];
    await clock.advance(10 * MINUTE);
    await owner.post('claim');
    await client.nth('unseated');
    await host.nth('waiting');
    expect((await server.get('/games')).body).toHaveLength(1);

    await (await server.join(owner, { name: 'Mary' })).place(fleet('A3-2', 'E1-1'));
    expect(client.socket.connected).toBe(false);
    expect(JSON.stringify(client.frames)).not.toContain('Mary');
    expect(await codeOf(server.get(`${idler.path}/overview`))).toBe('no_such_session');
    expect(await codeOf(idler.place())).toBe('no_such_session');
    expect(await codeOf(server.post(`/games/${owner.game}/connect/device`, { code }))).toBe('bad_code');
  });
});

describe('a rematch', () => {
  const REMATCH = { what: 'rematch' };

  it('keeps the rules, tokens, guests and score, and outlasts a restart', async () => {
    const server = await testServer();
    const seats = await server.battle({ timer: 120 });
    const guest = await server.watch(seats.owner);
    expect(await codeOf(seats.owner.post('offer', REMATCH))).toBe('not_over');
    await ownerWins(seats);
    await seats.player.post('offer', REMATCH);
    expect(await codeOf(seats.player.post('answer', { accept: true }))).toBe('no_offer');
    await seats.owner.post('answer', { accept: true });
    expect(await codeOf(seats.owner.post('answer', { accept: false }))).toBe('no_offer');
    expect(await codeOf(seats.owner.post('offer', REMATCH))).toBe('already_rematched');
    const { next: game, ruleset } = await guest.status();
    await server.close();

    const again = await testServer({ DATA_DIR: server.dataDir });
    const [owner, player, follower] = [seats.owner, seats.player, guest].map(({ session }) =>
      again.resume({ game, session }),
    );
    expect(await follower.status()).toMatchObject({
      you: 'guest',
      phase: 'CONFIG',
      ruleset,
      timer: 120,
      score: { owner: 1, player: 0 },
    });
    for (const seat of [owner, player]) await seat.place();
    await ownerWins({ owner, player });
    expect((await player.status()).score).toEqual({ owner: 2, player: 0 });
  });

  it('can be declined, and is agreed once by offers that cross', async () => {
    const seats = await (await testServer()).battle();
    await ownerWins(seats);
    await seats.owner.post('offer', REMATCH);
    await seats.player.post('answer', { accept: false });
    expect(await seats.owner.status()).toMatchObject({ offer: null, next: null });
    const replies = await Promise.all([seats.owner, seats.player].map((seat) => seat.post('offer', REMATCH)));
    expect(replies.map(({ body }) => body)).toEqual(['ok', 'ok']);
    expect((await seats.owner.status()).next).toHaveLength(14);
  });

  it('gives a repeated offer its first answer, and voids codes for other devices', async () => {
    const server = await testServer();
    const seats = await server.battle();
    await ownerWins(seats);
    const { code } = (await seats.owner.post('handoff')).body;
    await seats.owner.post('offer', { ...REMATCH, id: '1' });
    await seats.player.post('answer', { accept: true, id: '1' });
    expect((await seats.owner.post('offer', { ...REMATCH, id: '1' })).body).toBe('ok');
    expect((await seats.player.post('answer', { accept: true, id: '1' })).body).toBe('ok');
    expect(await codeOf(server.post(`/games/${seats.owner.game}/connect/device`, { code }))).toBe('bad_code');
    expect(await codeOf(seats.owner.post('handoff'))).toBe('already_rematched');
  });

  it('is accepted at once by the computer, which places anew', async () => {
    const server = await testServer();
    const owner = await server.create({ computer: 'cadet' });
    await owner.post('cancel');
    await owner.post('offer', REMATCH);
    const next = server.resume({ game: (await owner.status()).next, session: owner.session });
    await next.place();
    expect((await next.shoot('C3')).status).toBe(202);
  });
});

it('hands a seat to another device by a code that works once, for ten minutes', async () => {
  const { clock, server } = await still();
  const { owner, player } = await server.battle();
  const redeem = (code, session?) => server.post(`/games/${owner.game}/connect/device`, { code, session });
  const [{ body: mine }, { body: stale }] = [await player.post('handoff'), await owner.post('handoff')];

  const { body: second } = await player.post('handoff');

  const { body: credentials } = await redeem(mine.code, 'a-token-of-my-own-making');
  expect(credentials.seat).toBe('player');
  expect((await redeem(mine.code, credentials.session)).body).toEqual(credentials);
  for (const { code } of [mine, second]) expect(await codeOf(redeem(code))).toBe('bad_code');
  expect(await server.resume(credentials).status()).toEqual(await player.status());

  await clock.advance(10 * MINUTE);
  expect(await codeOf(redeem(stale.code))).toBe('bad_code');
});
