import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { RATES } from '../limits/rate-limits';
import { testServer } from '../testing/test-server';

it.each([
  ['text that is not JSON', '{"username": "Ada",}', 400, 'malformed'],
  ['no body', '', 400, 'malformed'],
  ['bytes that are not UTF-8', Buffer.from('{"username":"Andr\xe9"}', 'latin1'), 400, 'malformed'],
  ['deep nesting', '['.repeat(40_000) + ']'.repeat(40_000), 400, 'malformed'],
  ['a body over 100 kB', JSON.stringify({ username: 'Ada', padding: 'x'.repeat(100_000) }), 413, 'too_large'],
])('refuses %s', async (_, body, status, code) => {
  const server = await testServer();
  expect(await server.send('/games', { method: 'POST', body })).toMatchObject({ status, body: { code } });
});

it('reads a body that begins with a byte-order mark', async () => {
  const server = await testServer();
  expect((await server.send('/games', { method: 'POST', body: '\ufeff{"username":"Ada"}' })).status).toBe(201);
});

it('answers 404 for a wrong game, token or route', async () => {
  const server = await testServer();
  const [ours, theirs] = [await server.create(), await server.create()];
  for (const [path, code] of [
    ['/games/nothing', 'no_such_game'],
    ['/games/%00', 'no_such_game'],
    [`/games/${'0'.repeat(14)}/${ours.session}`, 'no_such_game'],
    [`/games/${ours.game}/${theirs.session}`, 'no_such_session'],
    ['/nothing', 'no_such_route'],
  ]) {
    expect(await server.get(path)).toMatchObject({ status: 404, body: { code } });
  }
});

it('lets any origin call, answers /healthz, and leaves other addresses to the pages', async () => {
  const { url } = await testServer();
  const headers = { Origin: 'https://example.org', 'Access-Control-Request-Method': 'POST' };
  const preflight = await fetch(`${url}/api/games`, { method: 'OPTIONS', headers });
  expect(preflight.headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await (await fetch(`${url}/apiary`)).text()).toBe('a page');
});

it.each([
  ['on', 429],
  ['off', 201],
])('with rate limits %s, answers one game too many with %i', async (RATE_LIMITS, status) => {
  const server = await testServer({ RATE_LIMITS });
  await Promise.all(range(RATES.newGames.points).map(() => server.post('/games', {})));
  expect((await server.post('/games', { username: 'Ada' })).status).toBe(status);
});

it('reads a body of no stated length, up to the same limit', async () => {
  const server = await testServer();
  const chunked = (body) =>
    server.send('/games', { method: 'POST', duplex: 'half', body: new Blob([JSON.stringify(body)]).stream() });
  expect((await chunked({ name: 'Ada' })).status).toBe(201);
  expect((await chunked({ name: 'Ada', padding: 'x'.repeat(100_000) })).status).toBe(413);
});
