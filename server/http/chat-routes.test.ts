import { expect, it } from 'vitest';
import { ManualClock, SECOND } from '../testing/manual-clock';
import { ownerWins, testServer, until } from '../testing/test-server';

it('keeps what players and guests say, as text, across a restart', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  const guest = await server.watch(owner);
  expect(await owner.post('chat', '<b>Ahoy</b> {name} 船')).toEqual({ status: 201, body: 'ok' });
  await player.post('chat', { message: ' Hello ' });
  await guest.post('chat', { message: 'Go on', id: '1' });
  await guest.post('chat', { message: 'Go on', id: '1' });
  await server.close();

  const again = await testServer({ DATA_DIR: server.dataDir });
  expect(await again.resume(guest).said()).toEqual(['Ada: <b>Ahoy</b> {name} 船', 'Grace: Hello', 'Hedy: Go on']);
});

it('tells of the game in English, and gives nothing away', async () => {
  const seats = await (await testServer()).battle();
  await ownerWins(seats);
  expect((await seats.owner.chat()).map(({ name, message }) => `${name}: ${message}`)).toEqual(
    [
      'Grace joined the game.',
      'Ada is ready.',
      'Grace is ready.',
      'The game has started.',
      ...Array(3).fill('Grace has fired.'),
      'Ada won by sinking the whole fleet.',
    ].map((notice) => `Wardroom: ${notice}`),
  );
});

it('lets a poller miss and repeat nothing, though the clock stands still or goes back', async () => {
  const clock = new ManualClock();
  const { owner, player } = await (await testServer({}, clock)).battle();
  const polled = await owner.chat();
  for (const jump of [0, -60 * SECOND, 0, 120 * SECOND]) {
    await clock.advance(jump);
    await Promise.all([owner.post('chat', 'a'), player.post('chat', 'b')]);
    polled.push(...(await owner.chat(`?lastcheck=${polled.at(-1).time}`)));
  }
  expect(polled).toEqual(await owner.chat());
  expect(polled.filter(({ by }) => by)).toHaveLength(8);
  expect([...new Set(polled.map(({ time }) => time))].sort()).toEqual(polled.map(({ time }) => time));
});

it('notes an absence that lasts, and the return, but not a reload', async () => {
  const clock = new ManualClock();
  const { owner, player } = await (await testServer({}, clock)).battle();
  const watcher = await owner.connect();
  const codes = async () => (await owner.chat()).map(({ code }) => code).slice(4);

  (await player.connect()).socket.disconnect();
  await watcher.nth('left');
  const reloaded = await player.connect();
  await clock.advance(5 * SECOND);
  expect(await codes()).toEqual([]);

  reloaded.socket.disconnect();
  await watcher.nth('left', 2);
  await clock.advance(5 * SECOND);
  await player.connect();
  await until(async () => expect(await codes()).toEqual(['left', 'back']));
});

it('refuses an empty or overlong message, a bad time, a stranger and a flood', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  for (const [body, cause] of [
    ['', 'empty'],
    [{ message: ' \u200b ' }, 'empty'],
    [{}, 'message'],
    ['x'.repeat(501), '500'],
  ]) {
    expect(await owner.post('chat', body)).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(cause) },
    });
  }
  expect((await server.get(`${owner.path}/chat?lastcheck=noon`)).body.error).toContain('ISO 8601');
  expect((await server.post(`/games/${owner.game}/stranger/chat`, 'Hi')).status).toBe(404);
  expect(await owner.said()).toEqual([]);

  const flood = await Promise.all(Array.from({ length: 35 }, () => owner.post('chat', 'Spam')));
  expect(flood.filter(({ status }) => status === 429)).toHaveLength(5);
  expect((await player.post('chat', 'Quiet!')).status).toBe(201);
});

it('shows a guest no unhit ship until the end, lists them by name, and lets them do nothing but talk', async () => {
  const server = await testServer();
  const seats = await server.battle();
  const guest = await server.watch(seats.owner, { message: 'Hi' });
  const client = await guest.connect();
  const before = await guest.status();
  expect(before).toMatchObject({ you: 'guest', guests: [{ name: 'Hedy', message: 'Hi' }] });
  expect([before.owner.map, before.player.map].flat(2)).not.toContain(1);

  for (const action of [
    'shoot',
    'setmap',
    'setpublic',
    'invitebot',
    'resign',
    'cancel',
    'claim',
    'offer',
    'answer',
    'handoff',
  ]) {
    expect(await guest.post(action, {})).toMatchObject({ status: 403, body: { code: 'players_only' } });
  }
  expect((await client.socket.emitWithAck('shot', { id: 'a', round: 1, x: 0, y: 0 })).code).toBe('players_only');
  expect(await guest.status()).toEqual(before);

  await ownerWins(seats);
  await client.nth('announce', 3);
  expect((await guest.status()).owner.map.flat().filter((value) => value === 1)).toHaveLength(3);
});
