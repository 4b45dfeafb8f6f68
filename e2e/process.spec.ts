import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { cellAt, range } from '../lib/battleship/grid';
import { fleet, rules } from '../lib/testing/battles';
import manifest from '../package.json' with { type: 'json' };
import { BUILT_PROGRAM } from './support/server';
import { expect, test } from './support/test';

const GAMES = 10;
const KILL_AFTER_SHOTS = 500;
const OCEAN = rules(20, 20, [2]);

function connect(url, auth) {
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  return { socket, view: new Promise((resolve) => socket.once('init', resolve)) };
}

test('every acknowledged shot is there after SIGKILL in the thick of play', async ({ server }) => {
  const seats = [];
  for (const number of range(GAMES)) {
    const owner = await server.call('/games', { name: `Owner ${number}`, rules: OCEAN });
    const player = await server.call(`/games/${owner.game}/connect/player`, { name: 'Player' });
    for (const ticket of [owner, player]) {
      await server.call(`/games/${ticket.game}/${ticket.session}/setmap`, { ships: fleet('S20-2') });
      seats.push({ ticket, acknowledged: [] });
    }
  }

  await new Promise((killed) => {
    let shots = 0;
    for (const { ticket, acknowledged } of seats) {
      const { socket } = connect(server.url, ticket);
      socket.on('round', ({ number }) => {
        const cell = cellAt(OCEAN, number);
        socket.emit('shot', { id: `${number}`, round: number, ...cell }, ({ ok }) => {
          if (ok) acknowledged.push(cell);
          if (ok && ++shots === KILL_AFTER_SHOTS) killed(server.stop('SIGKILL'));
        });
      });
    }
  });

  await server.start();
  for (const { ticket, acknowledged } of seats) {
    const { socket, view } = connect(server.url, ticket);
    const { history, table, you } = await view;
    const stored = [...history.flatMap((report) => report[you]), ...(table.orders ?? [])];
    expect(stored.slice(0, acknowledged.length)).toMatchObject(acknowledged);
    socket.disconnect();
  }
});

test('SIGTERM ends the server cleanly while a player is connected', async ({ server }) => {
  await connect(server.url, await server.call('/games', { name: 'Ada', computer: 'cadet' })).view;
  expect(await server.stop('SIGTERM')).toBe(0);
});

test('start-up stops with one clear line for a bad setting, a taken port or an unwritable folder', ({ server }) => {
  const aFile = join(server.dataDir, 'a-file');
  writeFileSync(aFile, '');
  for (const [settings, line] of [
    [{ PORT: 'eighty' }, 'PORT must be a whole number'],
    [{ PORT: new URL(server.url).port }, 'port \\d+ is already in use'],
    [{ DATA_DIR: join(aFile, 'data') }, 'cannot write to the data folder'],
    [{ PRESETS_FILE: aFile }, 'cannot use the presets'],
  ]) {
    const env = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: join(server.dataDir, 'second'), ...settings };
    const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_PROGRAM], { env, encoding: 'utf8' });
    expect(stdout + stderr).toMatch(new RegExp(`^wardroom: ${line}.*\n$`));
    expect(status).toBe(1);
  }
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
