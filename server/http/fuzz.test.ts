import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fenOf, readFen } from '@/lib/checkers/fen';
import { readGames } from '@/lib/checkers/pdn/read';
import { describeBadGame } from '@/lib/checkers/pdn/record';
import { writeGame } from '@/lib/checkers/pdn/write';
import { ARSENAL, HULLS_OF_EACH_WEAPON } from '@/lib/testing/battles';
import { FORK } from '@/lib/testing/checkers';
import { english } from '../runtime/errors';
import { hashToken } from '../runtime/secrets';
import { runSql } from '../testing/databases';
import { listen, SHIPS, SMALL, testServer } from '../testing/test-server';

const ODD_TEXT = [
  '',
  '\0',
  '\ud83d',
  '__proto__',
  "' OR 1=1 --",
  '%',
  '../..',
  '<script>',
  '9'.repeat(400),
  '-1',
  '1e999',
  'x'.repeat(5_000),
];
const text = fc.oneof(fc.constantFrom(...ODD_TEXT), fc.string({ unit: 'binary' }));
const anyValue = fc.oneof(
  text,
  fc.integer({ min: -2, max: 33 }),
  fc.constantFrom(2 ** 31, 2 ** 53, -0.5, null, true),
  fc.jsonValue({ maxDepth: 3 }),
);

/** Bodies that some route takes, so that the damage is done past the first check. */
const SOUND = [
  { name: 'Ada', message: 'Hello', rules: SMALL, public: true, timer: 15, computer: 'cadet' },
  { name: 'Ada', rules: 'checkers', side: 'white', fen: FORK, session: 'a-session-of-my-own' },
  { ...SMALL, manifest: [2, 1] },
  { ships: SHIPS, arranged: true },
  [[1, 1, 0, 0, 1], ...Array(4).fill([0, 0, 0, 0, 0])],
  { id: 'a', round: 1, x: 2, y: 2 },
  { id: 'b', round: 1, orders: [{ x: 1, y: 1, ship: 0, weapon: 'torpedo', direction: 'up' }] },
  { id: 'c', round: 1, move: [11, 15] },
  { id: 'd', round: 1, move: { x: 3, y: 3 } },
  { name: 'Ada', kind: 'checkers', ruleset: { side: 'white', fen: FORK } },
  { what: 'draw', accept: false, level: 'cadet', code: 'abc', seq: 1, message: 'Hi' },
  { name: 'Ada', bot: true, cookie: true, hidesGames: true, replace: true },
  {
    name: 'Ada',
    rules: 'quick',
    ranked: true,
    patient: true,
    opponent: 'nobody',
    instead: { game: 'a', session: 'b' },
  },
  { seats: [{ game: 'device-1', session: 'a', record: { kind: 'checkers', against: 'cadet', result: 'win' } }] },
  { id: 'abc', rawId: 'abc', type: 'public-key', response: { clientDataJSON: 'e30', signature: 'AA' } },
];

function damaged(value, path, replacement) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  if (keys.length === 0 || path.length === 0) return replacement;
  const key = keys[path[0] % keys.length];
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], path.slice(1), replacement) });
}

const bodiesLike = (sound) =>
  fc
    .tuple(fc.constantFrom(...sound), fc.array(fc.nat(), { maxLength: 4 }), anyValue, fc.nat(3))
    .map(([sound, path, value, spared]) => (spared === 0 ? sound : damaged(sound, path, value)));
const queries = fc.dictionary(
  fc.constantFrom('rules', 'page', 'kind', 'size', 'origin', 'lastcheck', 'after', 'pool', 'bots', 'result', 'against'),
  fc.oneof(text, fc.constantFrom('1', 'quick')),
);

/** The fuzzer holds the owner's seat of each. It must never learn the player's token or salt. */
async function tables() {
  const server = await testServer({ RATE_LIMITS: 'off' });
  const checkers = await server.create({ rules: 'checkers' });
  const arsenal = await server.battle({ rules: ARSENAL, ships: HULLS_OF_EACH_WEAPON });
  const games = [await server.battle(), arsenal, { owner: checkers, player: await server.join(checkers) }];
  const [placing, waiting] = [await server.create({ public: true }), await server.create()];
  await server.join(placing);
  const statuses = await runSql(server.dataDir, `SELECT "events" FROM "LogEntry" WHERE "by" = 'player'`);
  const salts = statuses.flatMap(({ events }) => /"salt":"(\w+)"/.exec(events)?.[1] ?? []);
  expect(salts).toHaveLength(2);
  const secrets = [...salts, ...games.flatMap(({ player }) => [player.session, hashToken(player.session)])];
  return { server, seats: [...games.map(({ owner }) => owner), placing, waiting], secrets };
}

it('no route fails, or lets a secret out, whatever it is sent', async () => {
  const { server, seats, secrets } = await tables();
  const [fuzzer, other] = [await server.player('Ada'), await server.player('Grace')];
  secrets.push(other.token, hashToken(other.token));
  const seen = new Set();
  // These end a game, after which its salts are no secret, or else the player, so they are sent last.
  const isFinal = ({ method, path }) => /resign|cancel/.test(path) || (method === 'DELETE' && path === '/api/me');
  for (const { method, path: pattern, body: schema } of server.routes.toSorted((a, b) => isFinal(a) - isFinal(b))) {
    const route = `${method} ${pattern}`;
    const fitting = SOUND.filter((body) => schema?.safeParse(body).success);
    const bodies = bodiesLike(fitting.length > 0 ? fitting : SOUND);
    const addresses = fc.oneof(
      { arbitrary: fc.constantFrom(...seats), weight: 6 },
      fc.record({ game: text, session: text }),
    );
    const ids = fc.oneof(fc.constantFrom(fuzzer.player, other.player), text);
    const senders = fc.constantFrom({}, { authorization: `Bearer ${fuzzer.token}`, origin: server.url });
    await fc.assert(
      fc.asyncProperty(addresses, ids, senders, bodies, queries, async (address, id, headers, body, query) => {
        const path = pattern.replace(/{(\w+)}/g, (_, part) =>
          `${encodeURIComponent((address[part] ?? id).toWellFormed())}`.replace(/^\.*$/, '_'),
        );
        const response = await fetch(`${server.url}${path}?wait=0&${new URLSearchParams(query)}`, {
          method,
          headers,
          ...(method === 'POST' && { body: JSON.stringify(body) }),
        });
        const reply = await response.text();
        seen.add(response.status);
        expect(response.status, `${route}: ${reply}`).toBeLessThan(500);
        expect(secrets.filter((secret) => reply.includes(secret))).toEqual([]);
      }),
      { numRuns: method === 'POST' ? 100 : 25 },
    );
  }
  expect([...seen]).toEqual(expect.arrayContaining([200, 201, 202, 400, 401, 403, 404, 406]));
});

it('no event or handshake fails, or lets a secret out, whatever it holds', async () => {
  const { server, seats, secrets } = await tables();
  const clients = await Promise.all(seats.map((seat) => seat.connect()));
  const codes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...clients),
      fc.constantFrom('shot', 'move', 'play', 'sync', 'constructor', 7),
      fc.array(bodiesLike(SOUND), { maxLength: 2 }),
      async ({ socket }, event, payloads) => {
        codes.add((await socket.emitWithAck(event, ...payloads)).code);
      },
    ),
    { numRuns: 1_500 },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.record({ game: fc.oneof(anyValue, fc.constant(seats[0].game)), session: anyValue }),
      async (auth) => {
        codes.add((await listen(server.url, auth).nth('connect_error')).code);
      },
    ),
    { numRuns: 60 },
  );
  expect([...codes]).toEqual(expect.arrayContaining([undefined, 'malformed', 'unknown_event', 'no_such_session']));
  expect(codes).not.toContain('try_again');
  const sent = JSON.stringify(clients.map(({ frames }) => frames));
  expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
});

it('no text makes the PDN or the FEN reader throw, and what they accept can be written', () => {
  const scraps = fc.constantFrom(
    '[Event "a"]',
    '[FEN "',
    'B:W',
    ':B',
    'K5,',
    '"]',
    '11-15',
    '22x15',
    '1.',
    '(',
    ')',
    '{',
    '}',
    '*',
    '1-0',
    '\n',
    '\r',
    ' ',
    '%',
    ';',
    '$1',
    '!?',
    '\\',
    '0',
    '99',
  );
  let sound = 0;
  fc.assert(
    fc.property(fc.array(fc.oneof({ arbitrary: scraps, weight: 9 }, text), { size: 'medium' }), (parts) => {
      const position = readFen(parts.join(''));
      if (position.ok) expect(readFen(fenOf(position.value))).toEqual(position);
      for (const game of readGames(parts.join(''))) {
        if ('cause' in game) expect(describeBadGame(english, 1, game)).toMatch(/^game 1, ply \d/);
        else if (++sound) expect([...readGames(writeGame(game))].map(({ line }) => line)).toEqual([game.line]);
      }
    }),
    { numRuns: 3_000 },
  );
  expect(sound).toBeGreaterThan(100);
});
