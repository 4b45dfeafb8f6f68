import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { io } from 'socket.io-client';
import { playThroughKills } from '@/server/testing/fault-run';
import { freePort } from '@/server/testing/process';
import manifest from '../package.json' with { type: 'json' };
import { Scripted } from './support/scripted';
import { BUILT_PROGRAM, ServerProcess } from './support/server';
import { expect, test } from './support/test';

function connect(url, auth) {
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  return { socket, view: new Promise((resolve) => socket.once('init', resolve)) };
}

test('ten SIGKILLs under load lose nothing, repeat nothing and stall nothing', async ({ server }) => {
  const killAndRestart = () => server.stop('SIGKILL').then(() => server.start({ RATE_LIMITS: 'off' }));
  await killAndRestart();
  const { games, faults } = await playThroughKills({ urls: [server.url], killAndRestart, kills: 10, seed: 1 });
  expect(faults).toEqual([]);
  expect(games).toBeGreaterThanOrEqual(12);
});

// It gives up by itself after 4 s, and then its status is 1.
test('SIGTERM answers those who are waiting and ends cleanly, and every line after the greeting is JSON', async ({
  server,
}) => {
  await server.stop();
  await server.start({ LOG_LEVEL: 'debug' });
  const credentials = await server.call('/games', { name: 'Ada', rules: 'checkers' });
  const { socket, view } = connect(
    server.url,
    await server.call(`/games/${credentials.game}/connect/guest`, { name: 'Hedy' }),
  );
  const waiting = server.call(`/games/${credentials.game}/${credentials.session}?after=${(await view).seq}&wait=60`);
  await socket.timeout(20_000).emitWithAck('sync', { seq: 0 });
  await server.call('/games', { name: 'Ada', rules: 'checkers', side: 'white', computer: 'admiral' });
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await waiting).toMatchObject({ game: credentials.game });
  const lines = server.output.split('\n').filter((line) => !/^(Wardroom .* is ready\.| {2}Address: .*|)$/.test(line));
  expect(lines.map((line) => JSON.parse(line).msg)).toContain('closing');
});

test('a backup that is taken during play restores whole, and writes over nothing', async ({ server }) => {
  const scripted = new Scripted(server);
  const games = [
    await scripted.finishedBattle('quick'),
    await scripted.finishedCheckers(),
    await scripted.battle('salvo'),
  ];
  const restored = new ServerProcess();
  const backUp = () =>
    spawnSync(
      process.execPath,
      [BUILT_PROGRAM, 'backup', join(restored.dataDir, 'wardroom.db'), '--data-dir', server.dataDir],
      { env: {}, encoding: 'utf8' },
    );
  expect(backUp()).toMatchObject({ status: 0, stderr: '' });
  expect(backUp()).toMatchObject({ status: 1, stderr: expect.stringContaining('exists already') });

  await restored.start();
  try {
    const shown = (from) =>
      Promise.all([
        from.call('/stats/placements?rules=quick'),
        ...games.map(({ owner }) => new Scripted(from).status(owner)),
      ]);
    const [statistics, first, second, inPlay] = await shown(server);
    // The game in play has one more entry, which gives back the time since the backup.
    expect(await shown(restored)).toEqual([statistics, first, second, { ...inPlay, seq: inPlay.seq + 1 }]);
    expect(await new Scripted(restored).act(games[2].owner, 'resign')).toBe('ok');
  } finally {
    await restored.dispose();
  }
});

test('a page runs its own scripts, and no other', async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await page.route('/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace('</body>', '<script>window.wasRun = true</script></body>'),
    });
  });
  const headers = (await page.goto('/')).headers();
  await expect(page.getByLabel('Your name')).not.toHaveValue('');
  expect(await page.evaluate(() => window.wasRun)).toBeUndefined();
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'x-frame-options': 'DENY',
  });
});

test('start-up stops with one clear line for a bad setting, a taken port or an unwritable folder', async ({
  server,
}) => {
  const aFile = join(server.dataDir, 'a-file');
  writeFileSync(aFile, '');
  for (const [settings, line] of [
    [{ PORT: 'eighty' }, 'PORT must be a whole number'],
    [{ PORT: new URL(server.url).port }, 'port \\d+ is already in use'],
    [{ DATA_DIR: join(aFile, 'data') }, 'cannot write to the data folder'],
    [{ DATA_DIR: server.dataDir }, 'another Wardroom is using the data folder'],
    [{ PRESETS_FILE: aFile }, 'cannot use the presets'],
    [{ DATABASE_URL: `postgres://me:secret@127.0.0.1:${await freePort()}/x` }, 'cannot open the database(?!.*secret)'],
  ]) {
    const env = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: join(server.dataDir, 'second'), ...settings };
    const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_PROGRAM], { env, encoding: 'utf8' });
    expect(stdout + stderr).toMatch(new RegExp(`^wardroom: ${line}.*\n$`));
    expect(status).toBe(1);
  }
});

test('check names the damaged games of a running server, and no other', async ({ server }) => {
  const scripted = new Scripted(server);
  const [, damaged] = [await scripted.finishedCheckers(), await scripted.finishedCheckers()];
  const check = (DATA_DIR = server.dataDir) =>
    spawnSync(process.execPath, [BUILT_PROGRAM, 'check'], { env: { DATA_DIR }, encoding: 'utf8' });
  expect(check()).toMatchObject({ status: 0, stdout: 'Games checked: 2. Damaged: 0.\n' });
  const database = new Database(join(server.dataDir, 'wardroom.db'));
  database.prepare('DELETE FROM "LogEntry" WHERE "gameId" = ? AND "seq" = 5').run(damaged.game);
  database.close();
  expect(check()).toMatchObject({
    status: 1,
    stdout: `${damaged.game}: Its log has a gap: entry 5 is missing\nGames checked: 2. Damaged: 1.\n`,
  });
  expect(check(join(server.dataDir, 'none'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot open'),
  });
});

test('SIGTERM to npm start closes the server, whichever shell npm uses', async ({ server }) => {
  const args = ['start', '--', '--port', '0', '--host', '127.0.0.1', '--data-dir', join(server.dataDir, 'npm')];
  const npm = spawn('npm', args, { cwd: join(import.meta.dirname, '..') });
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output).toContain('is ready');
  npm.kill();
  // The server holds the other end of this pipe.
  await once(npm.stdout, 'end');
  expect(output).toContain('"msg":"closing"');
});

test('a link’s preview has the address that a declared proxy was asked for, and no other', async ({ server }) => {
  const headers = { 'X-Forwarded-Host': 'games.example, inner.example', 'X-Forwarded-Proto': 'https' };
  const picture = async () => /og:image" content="(.*?)"/.exec(await (await fetch(server.url, { headers })).text())[1];
  expect(await picture()).toBe(`${server.url}/icon-512.png`);
  await server.stop();
  await server.start({ TRUST_PROXY: 'loopback' });
  expect(await picture()).toBe('https://games.example/icon-512.png');
});

test('the program says its version and its flags', () => {
  const run = (flag) => spawnSync(process.execPath, [BUILT_PROGRAM, flag], { encoding: 'utf8' }).stdout;
  expect(run('--version')).toBe(`${manifest.version}\n`);
  expect(run('--help')).toMatch(/--port.*--host.*--data-dir/s);
});

test('the program counts checkers moves, and cleans PDN with a line for each bad game', ({ server }) => {
  const run = (...words) => spawnSync(process.execPath, [BUILT_PROGRAM, ...words], { env: {}, encoding: 'utf8' });
  expect(run('perft', 'B:W21-32:B1-12', '7')).toMatchObject({ stdout: '179740\n', status: 0 });
  expect(run('perft', 'B:W:B', '1')).toMatchObject({ stderr: 'wardroom: The position is empty.\n', status: 1 });

  const file = join(server.dataDir, 'games.pdn');
  expect(run('pdn', file).stderr).toMatch(/^wardroom: cannot read .*no such file/);
  writeFileSync(file, '1. 11-15 15-11 0-1\n1. 9x13 1-0');
  expect(run('pdn', file)).toMatchObject({
    stdout: '[Result "1-0"]\n[GameType "21"]\n\n1. 9-13 *\n',
    stderr: 'game 1, ply 2 (15-11): White is to move, and has no piece on 15.\n',
    status: 1,
  });
});

test('pages and files come compressed, in the visitor’s language, and are not sent twice', async ({ server }) => {
  const get = (path, headers = {}) => fetch(server.url + path, { headers, redirect: 'manual' });
  const page = await get('/rules', { 'Accept-Language': 'ru' });
  const html = await page.text();
  expect([html, page.headers.get('content-encoding')]).toEqual([expect.stringContaining('<html lang="ru"'), 'gzip']);
  expect(page.headers.get('content-security-policy')).toMatch(/script-src 'self'( 'sha256-[^']+')+;/);
  const held = { 'If-None-Match': page.headers.get('etag'), 'Cache-Control': 'max-age=0' };
  expect((await get('/rules', { ...held, 'Accept-Language': 'ru' })).status).toBe(304);
  expect((await get('/rules', { ...held, 'Accept-Language': 'es' })).status).toBe(200);

  const [script] = /\/_next\/static\/[^"]+\.js/.exec(html);
  const [brotli, plain] = [
    await get(script, { 'Accept-Encoding': 'gzip, br' }),
    await get(script, { 'Accept-Encoding': 'identity' }),
  ];
  expect([brotli, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['br', null]);
  expect([brotli.headers.get('cache-control'), await brotli.text()]).toEqual([
    expect.stringContaining('immutable'),
    await plain.text(),
  ]);

  expect((await get('/rules/?a=1')).headers.get('location')).toBe('/rules?a=1');
  for (const path of ['/game', '/404', '/%E0%A4', '/_next/static/none.js', '//example.org/', '/en/rules.html'])
    expect((await get(path)).status, path).toBe(404);
});
