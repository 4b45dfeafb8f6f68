import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, it, onTestFinished } from 'vitest';
import { allCells, cellName } from '@/lib/battleship/grid';
import { ROOT } from '../testing/folders';
import { ManualClock, SECOND } from '../testing/manual-clock';
import { testServer, until } from '../testing/test-server';
import { buildApi } from './api';

const run = promisify(execFile);

it('the walk-through plays a whole game with curl', async () => {
  const server = await testServer();
  const steps = [...readFileSync(join(ROOT, 'docs/curl.md'), 'utf8').matchAll(/```sh\n(.*?)```/gs)].map(
    ([, step]) => step,
  );
  const { stdout } = await run('sh', ['-ec', steps.join('')], {
    env: { PATH: process.env.PATH, WARDROOM: server.url },
  });
  const [status, chat] = stdout
    .trim()
    .split('\n')
    .slice(-2)
    .map((line) => JSON.parse(line));
  expect(stdout).toMatch(/^"ok""ok""ok""(miss|hit)"/);
  expect(status).toMatchObject({ phase: 'FINISHED', player: { name: 'Admiral' } });
  expect(chat).toContainEqual(expect.objectContaining({ name: 'Ada', message: 'Good luck!' }));
});

it('the example bot plays a person to the end', async () => {
  const server = await testServer();
  const bot = run(process.execPath, [join(ROOT, 'examples/bot.js'), server.url]);
  onTestFinished(() => void bot.child.kill());
  const [listing] = await until(async () => {
    const { body } = await server.get('/games');
    expect(body).toHaveLength(1);
    return body;
  });
  const person = await server.join(listing);
  await person.place((await server.post('/rules/shuffle', listing.ruleset)).body.ships);
  for (
    let status = await person.status();
    status.turn !== 'finished';
    status = await person.status(`?after=${status.seq}`)
  ) {
    const cell = allCells(listing.ruleset).find(({ x, y }) => status.owner.map[y][x] === 0);
    if (['both', 'player'].includes(status.turn)) await person.shoot(cellName(cell));
  }
  expect((await bot).stdout).toMatch(/I won|I did not win/);
  expect(await person.said()).toEqual(['Example Bot: Good game!']);
});

it('a status request waits for the next change, or until its time is up', async () => {
  const clock = new ManualClock();
  const { owner, player } = await (await testServer({}, clock)).battle();
  const { seq } = await owner.status();
  expect((await owner.status(`?after=${seq - 1}`)).seq).toBe(seq);

  async function parked(query) {
    const jobs = clock.jobs.size;
    const reply = owner.status(query);
    await until(() => expect(clock.jobs.size).toBe(jobs + 1));
    return { reply };
  }
  const timedOut = await parked(`?after=${seq}&wait=2`);
  await clock.advance(2 * SECOND);
  expect((await timedOut.reply).seq).toBe(seq);

  const woken = await parked(`?after=${seq}`);
  await player.shoot('C3');
  expect(await woken.reply).toMatchObject({ seq: seq + 1, phase: 'OWNER' });
});

it('the OpenAPI document is valid, and lists just the routes that there are', async () => {
  const server = await testServer();
  const { body: document } = await server.get('/openapi.json');
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const listed = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`),
  );
  const routes = buildApi({ metrics: {} }, server.routes).routes.filter(({ method }) => method !== 'ALL');
  expect(listed.sort()).toEqual(routes.map(({ method, path }) => `${method} ${path}`).sort());
});

it('answers a client that offers to upgrade to HTTP/2, and outlasts a proxy’s idle connections', async () => {
  const { url } = await testServer();
  const { stdout } = await run('curl', [
    '-si',
    '--http2',
    '--noproxy',
    '*',
    '-d',
    '{"name":"Ada"}',
    `${url}/api/games`,
  ]);
  expect(stdout).toMatch(/^HTTP\/1.1 201.*Keep-Alive: timeout=130.*"session"/s);
});
