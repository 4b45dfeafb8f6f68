import { expect, it } from 'vitest';
import { checkFleet } from '@/lib/battleship/fleet';
import { rules, STANDARD } from '@/lib/testing/battles';
import { testServer } from '../../testing/test-server';

it('lists the presets', async () => {
  const { body } = await (await testServer()).get('/games/rules');
  expect(body.map(({ id }) => id)).toEqual(
    'standard quick armada classic starwars salvo free arsenal arsenal2'.split(' '),
  );
  expect(body[0]).toMatchObject({ name: 'Standard', ships: STANDARD.ships, rules: STANDARD.ships, ruleset: STANDARD });
});

it.each([
  [rules(2, 2, [2]), 'playable', '4'],
  [rules(5, 5, [5, 5, 5]), 'trivial', '2'],
  [rules(6, 6, [5, 4, 3, 3, 2]), 'impossible', '0'],
])('checks %j', async (ruleset, verdict, layouts) => {
  const reply = await (await testServer()).post('/rules/check', ruleset);
  expect(reply).toMatchObject({
    status: 200,
    body: { verdict, layouts, exact: true, reason: expect.stringMatching(/fit/) },
  });
});

it('shuffles a legal fleet, or says that there is none', async () => {
  const server = await testServer();
  expect(checkFleet(STANDARD, (await server.post('/rules/shuffle', STANDARD)).body.ships).ok).toBe(true);
  expect(await server.post('/rules/shuffle', rules(2, 2, [3]))).toMatchObject({
    status: 400,
    body: { code: 'rules_impossible' },
  });
});

it('suggests the nearest board and fleet wherever it refuses rules', async () => {
  const server = await testServer();
  const ruleset = rules(6, 6, [5, 4, 3, 3, 2]);
  const reason = expect.stringMatching(/does not fit.* 6×7 board.* 5, 4, 3, 3\.$/);
  const suggestions = { board: { width: 6, height: 7 }, ships: rules(6, 6, [5, 4, 3, 3]).ships };
  for (const route of ['/rules/verdict', '/rules/check']) {
    expect((await server.post(route, ruleset)).body).toMatchObject({ verdict: 'impossible', reason, suggestions });
  }
  expect((await server.post('/rules/shuffle', ruleset)).body.error).toEqual(reason);
  expect((await server.post('/games', { username: 'Ada', rules: ruleset })).body.error).toEqual(reason);
});

it('counts on for others, and logs no fault, when callers hang up on their counts', async () => {
  const server = await testServer();
  const hangUp = new AbortController();
  const body = JSON.stringify(rules(20, 20, Array(10).fill([5, 4, 3, 2]).flat()));
  const slow = () => server.send('/rules/check', { method: 'POST', body, signal: hangUp.signal }).catch(() => null);
  const abandoned = Array.from({ length: 4 }, slow);
  const queued = server.post('/rules/check', STANDARD);
  await server.post('/rules/verdict', STANDARD);
  hangUp.abort();
  await Promise.all(abandoned);
  expect((await queued).body).toMatchObject({ layouts: '1925751392', exact: true });
});

it('keeps the released prices of `arsenal`, beside the preset that replaces it on the pages', async () => {
  const { body } = await (await testServer()).get('/games/rules');
  expect(body.find(({ id }) => id === 'arsenal')).toMatchObject({
    replacedBy: 'arsenal2',
    ruleset: {
      costs: { barge: 13, cutter: 14, monitor: 14, tender: 22, picket: 21, raider: 21, corsair: 19, dart: 22 },
    },
  });
});
