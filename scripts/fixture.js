// Writes games of every kind with this release, for every later release to open: node scripts/fixture.js
// With DATABASE_URL, which must name an empty database, it dumps that instead.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { ROOT } from './run.js';
import { buildIfStale } from './steps.js';

/** @typedef {import('../lib/protocol/room').Credentials} Credentials */

await buildIfStale();
const { DATABASE_URL } = process.env;
const target = join(ROOT, 'server/store/fixtures', `${manifest.version}-${DATABASE_URL ? 'postgresql' : 'sqlite'}`);
const program = [join(ROOT, 'dist/wardroom.js'), '--data-dir', mkdtempSync(join(tmpdir(), 'wardroom-fixture-'))];
const server = spawn(process.execPath, [...program, '--port', '0', '--host', '127.0.0.1']);
const [url] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];

/**
 * @template Reply
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<Reply>}
 */
async function call(path, body) {
  const response = await fetch(`${url}/api${path}`, body ? { method: 'POST', body: JSON.stringify(body) } : {});
  if (!response.ok) throw new Error(await response.text());
  /** @type {unknown} */
  const reply = await response.json();
  return /** @type {Reply} */ (reply);
}

/** @type {Record<string, [string, string]>} */
const games = {};

/**
 * @param {string} name
 * @param {object} settings
 * @param {[seat: 0 | 1, action: string, body?: unknown][]} commands
 * @returns {Promise<void>}
 */
async function play(name, settings, commands) {
  /** @type {Credentials} */
  const owner = await call('/games', { name: 'Zoë', message: 'Ahoy', ...settings });
  /** @type {Credentials} */
  const player = 'computer' in settings ? owner : await call(`/games/${owner.game}/connect/player`, { name: 'Иван' });
  await call(`/games/${owner.game}/connect/guest`, { name: 'Guest' });
  games[name] = [`/games/${owner.game}/${owner.session}`, `/games/${owner.game}/${player.session}`];
  for (const [seat, action, body = {}] of commands) await call(`${games[name][seat]}/${action}`, body);
}

/** @type {(action: string, body: unknown) => [0 | 1, string, unknown][]} */
const both = (action, body) => [
  [0, action, body],
  [1, action, body],
];
const pond = { width: 5, height: 5, ships: [[2, 1]] };
const placed = both('setmap', { ships: [{ x: 0, y: 0, size: 2, vertical: false }] });
const armed = both('setmap', {
  ships: [
    { hull: 'dart', x: 0, y: 0 },
    { hull: 'picket', x: 4, y: 4 },
  ],
});

await play('finished battleship', { rules: pond }, [
  ...placed,
  ...both('shoot', { x: 0, y: 0 }),
  ...both('shoot', { x: 1, y: 0 }),
  [0, 'chat', 'Again?'],
  ...both('offer', { what: 'rematch' }),
]);
await play('battleship', { rules: pond, timer: 60, public: true }, [
  ...placed,
  ...both('shoot', { x: 0, y: 0 }),
  [1, 'shoot', { x: 4, y: 4, id: 'kept' }],
  [0, 'handoff'],
]);
await play('arsenal', { rules: 'arsenal' }, [
  ...armed,
  ...both('shoot', {
    orders: [
      { ship: 0, x: 0, y: 0, direction: 'down' },
      { ship: 1, x: 4, y: 4 },
    ],
  }),
]);
await play('finished checkers', { rules: 'checkers' }, [
  [0, 'move', { move: '11-15' }],
  [0, 'offer', { what: 'takeback' }],
  [1, 'answer', { accept: true }],
  [0, 'move', { move: '9-13' }],
  [1, 'resign'],
]);
await play('checkers', { rules: 'checkers', fen: 'B:W18:B11,K1' }, [
  [0, 'move', { move: '11-15' }],
  [0, 'offer', { what: 'draw' }],
]);
await play('against the computer', { rules: 'checkers', computer: 'cadet' }, []);

const reads = [
  ...Object.values(games).flatMap(([owner, player]) => [owner, player, `${owner}/chat`]),
  '/stats/placements?rules=5x5-apart-2x1',
];
const replies = Object.fromEntries(
  await Promise.all(reads.map(async (path) => /** @type {const} */ ([path, await call(path)]))),
);
server.kill();
await once(server, 'exit');

mkdirSync(target, { recursive: true });
// A released fixture is never written again.
writeFileSync(join(target, 'expected.json'), JSON.stringify({ writtenAt: Date.now(), games, replies }), { flag: 'wx' });
if (DATABASE_URL)
  execFileSync('pg_dump', ['--no-owner', '--inserts', '--file', join(target, 'dump.sql'), DATABASE_URL]);
else execFileSync(process.execPath, [...program, 'backup', join(target, 'wardroom.db')]);
rmSync(program[2] ?? '', { recursive: true });
