import jsonPatch from 'fast-json-patch';
import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { CHANGES_NAMESPACE, LOBBY_NAMESPACE, MAX_FOLLOWED_GAMES } from '@/lib/protocol/limits';
import { listen, ownerWins, testServer, until } from '../testing/test-server';

it('gives a compact client the newest chat, the rest on request, and nothing but updates', async () => {
  const server = await testServer({ RATE_LIMITS: 'off' });
  const { owner, player } = await server.battle();
  for (const line of range(120)) await owner.post('chat', `Line ${line}`);
  const whole = (await player.connect()).received('init')[0];
  expect(whole.chat.length).toBeGreaterThan(120);
  expect(whole).not.toHaveProperty('earlierLines');

  const client = listen(server.url, { game: player.game, session: player.session, compact: true });
  const first = await client.nth('init');
  expect(first).toMatchObject({ chat: whole.chat.slice(-50), earlierLines: whole.chat.length - 50 });
  let { chat, earlierLines } = first;
  while (earlierLines > 0) {
    const part = await client.socket.emitWithAck('chat', { before: earlierLines });
    [chat, earlierLines] = [[...part.chat, ...chat], part.earlierLines];
  }
  expect(chat).toEqual(whole.chat);

  await ownerWins({ owner, player });
  const last = (await player.connect()).received('init')[0];
  await until(() => expect(client.received('update').at(-1).seq).toBe(last.seq));
  const view = client
    .received('update')
    .reduce((held, { patch }) => jsonPatch.applyPatch(held, patch).newDocument, first);
  expect(view).toMatchObject({ chat: last.chat.slice(first.earlierLines), history: last.history, winner: 'owner' });
  expect(new Set(client.frames.map(([name]) => name))).toEqual(new Set(['connected', 'init', 'update']));
});

it('tells a room of many guests who come together with a few frames', async () => {
  const server = await testServer();
  const { owner } = await server.battle();
  const guests = await Promise.all(range(40).map(() => server.watch(owner)));
  const host = await owner.connect();
  const clients = await Promise.all(guests.map((guest) => guest.connect()));
  for (const { socket } of clients) socket.disconnect();
  await until(() => expect(host.received('attendance').at(-1)?.watching).toEqual([]));
  expect(host.received('attendance').length).toBeLessThan(guests.length);
});

it('pushes the lobby’s changes to those who ask for that, and tells the others only that it changed', async () => {
  const server = await testServer();
  const [staying, leaving] = [
    await server.create({ public: true }),
    await server.create({ public: true, rules: 'checkers' }),
  ];
  const [pushed, notified] = [
    listen(server.url + LOBBY_NAMESPACE, { push: true }),
    listen(server.url + LOBBY_NAMESPACE),
  ];
  expect(await pushed.nth('lists')).toEqual({ open: (await server.get('/games')).body, live: [] });
  await until(() => expect(notified.socket.connected).toBe(true));

  await server.join(leaving);
  const live = (await server.get('/games/live')).body;
  expect(live).toMatchObject([{ game: leaving.game }]);
  expect(await pushed.nth('update')).toEqual({
    open: { added: [], removed: [leaving.game] },
    live: { added: live, removed: [] },
  });
  await staying.post('setpublic', { message: 'Anyone?' });
  expect((await pushed.nth('update', 2)).open).toMatchObject({
    added: [{ game: staying.game, message: 'Anyone?' }],
    removed: [],
  });

  await notified.nth('changed');
  expect([pushed.received('changed'), notified.received('update')]).toEqual([[], []]);
});

it('tells a menu when one of its games moves on, and turns away one that asks for too many', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  const menu = listen(server.url + CHANGES_NAMESPACE, { games: ['nothing', owner.game] });
  await until(() => expect(menu.frames).toEqual([['changed', { games: ['nothing', owner.game] }]]));
  await owner.post('chat', 'Not for the menu');
  await player.shoot('C3');
  await until(() => expect(menu.frames.slice(1)).toEqual([['changed', { games: [owner.game] }]]));

  const greedy = listen(server.url + CHANGES_NAMESPACE, { games: range(MAX_FOLLOWED_GAMES + 1).map(String) });
  expect(await new Promise((resolve) => greedy.socket.on('disconnect', resolve))).toBe('io server disconnect');
});
