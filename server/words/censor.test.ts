import { expect, it } from 'vitest';
import { MESSAGES } from '@/lib/messages/all';
import { beats, SHIPS, SMALL, testServer, until } from '../testing/test-server';

/** A player with this name and greeting goes wherever another visitor can come across them. Gives what that visitor reads. */
async function leaveTraces(server, name, message, isPublic) {
  const [writer, reader] = [await server.player(name), await server.player('Reader')];
  const open = await writer.create({ message, public: isPublic });
  const { owner, player } = await beats(writer, reader, { message, public: isPublic, ranked: true });
  const guest = await server.watch(owner, { name, message });
  for (const seat of [owner, guest]) await seat.post('chat', isPublic ? 'Hello' : message);
  await writer.create({ opponent: reader.player, message });
  const asked = { name, format: 'arena', minutes: 5, rules: 'quick', timer: 30, public: true };
  const { tournament } = (await writer.post('/tournaments', asked)).body;
  await writer.post(`/tournaments/${tournament}/join`);
  await reader.post(`/tournaments/${tournament}/join`);
  const { hunt } = (await writer.post('/hunts', { rules: SMALL, ships: SHIPS })).body;
  const paths = [
    ...[
      '/games',
      `/games/${open.game}`,
      `/games/${owner.game}/replay`,
      player.path,
      `${player.path}/chat`,
      `${player.path}/pdn`,
    ],
    ...[
      `/players/${writer.player}`,
      `/players/${writer.player}/profile`,
      `/players/${reader.player}/games`,
      '/me/challenges',
    ],
    ...['/leaderboard?pool=checkers&provisional=true', '/tournaments', `/tournaments/${tournament}`, `/hunts/${hunt}`],
  ];
  await until(async () => expect(JSON.stringify(await reader.read(paths[10]))).toContain(reader.player));
  return async (on) => {
    const [again, seat] = [on.as(reader), on.resume(player)];
    const csv = await (await fetch(`${on.url}/api/tournaments/${tournament}/standings.csv`)).text();
    const frames = [await again.listen().nth('state'), await (await seat.connect()).nth('init')];
    return JSON.stringify([await Promise.all(paths.map(again.read)), csv, frames]);
  };
}

it('strangers see abuse and links masked wherever a name or greeting stands, and no request is refused', async () => {
  const server = await testServer();
  const seen = await (await leaveTraces(server, 'Big Fucker', 'Win at scam.example/win', true))(server);
  expect(seen).not.toMatch(/fucker|scam\./i);
  for (const masked of ['Big ***', 'Win at ***']) expect(seen).toContain(masked);
});

it('friends in a private game see each other’s words as they are, until it is listed', async () => {
  const server = await testServer();
  const owner = await server.create({ message: 'Call me on meet.example/ada' });
  const client = await owner.connect();
  expect((await server.get(`/games/${owner.game}`)).body.message).toBe('Call me on meet.example/ada');
  await owner.post('setpublic');
  expect((await client.nth('update')).patch).toContainEqual({
    op: 'replace',
    path: '/message',
    value: 'Call me on ***',
  });
});

it('the rematch of a challenge is among strangers too', async () => {
  const server = await testServer();
  const [writer, reader] = [await server.player('Big Fucker'), await server.player('Reader')];
  const { owner, player } = await beats(writer, reader, { opponent: reader.player, public: false });
  for (const seat of [owner, player]) await seat.post('offer', { what: 'rematch' });
  expect((await server.get(`/games/${(await owner.status()).next}`)).body.seats.owner.name).toBe('Big ***');
});

it('safe mode shows nothing that a visitor has typed, even from before it was turned on', async () => {
  const before = await testServer();
  const readOld = await leaveTraces(before, 'Typed name', 'Typed words', false);
  expect(await readOld(before)).toMatch(/Typed words/);
  await before.close();
  const server = await testServer({ SAFE_MODE: 'on', DATA_DIR: before.dataDir });
  expect(await readOld(server)).not.toMatch(/Typed/);
  const readNew = await leaveTraces(server, 'Newly typed', 'Newly typed words', false);
  expect(await readNew(server)).not.toMatch(/typed/);
  await server.close();
  expect(await readNew(await testServer({ DATA_DIR: before.dataDir }))).not.toMatch(/typed/);
});

it('safe mode takes the generated names and ready-made phrases of every language', async () => {
  const server = await testServer({ SAFE_MODE: 'on' });
  const owner = await server.create({ username: 'Смелый Кит' });
  expect((await owner.post('chat', 'Good luck! Call me')).body.code).toBe('phrases_only');
  await owner.post('chat', MESSAGES.es.chat.phrases.luck);
  expect(await owner.said()).toEqual(['Смелый Кит: ¡Suerte!']);
});
