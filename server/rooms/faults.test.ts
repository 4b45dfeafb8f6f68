import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { at } from '@/lib/testing/battles';
import { systemClock } from '../runtime/clock';
import { POSTGRESQL, runSql } from '../testing/databases';
import { temporaryFolder } from '../testing/folders';
import { ManualClock, SECOND } from '../testing/manual-clock';
import { tasksOf, testServer, until } from '../testing/test-server';

const BREAK_WRITES = POSTGRESQL
  ? 'ALTER TABLE "LogEntry" ADD CONSTRAINT full_disk CHECK (false) NOT VALID'
  : `CREATE TRIGGER full_disk BEFORE INSERT ON "LogEntry" BEGIN SELECT RAISE(FAIL, 'The disk is full'); END`;
const MEND_WRITES = POSTGRESQL ? 'ALTER TABLE "LogEntry" DROP CONSTRAINT full_disk' : 'DROP TRIGGER full_disk';

it('while writes fail, nothing is acknowledged or shown, /healthz says so, and nobody’s time runs', async () => {
  const clock = new ManualClock();
  const server = await testServer({}, clock);
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  const { owner, player } = await server.battle({ timer: 15 });
  const watcher = await player.connect();
  await player.shoot('C3');
  const { seq } = await owner.status();

  await runSql(server.dataDir, BREAK_WRITES);
  expect(await owner.shoot('A1', { id: 'a' })).toMatchObject({ status: 503, body: { code: 'try_again' } });
  expect(await (await owner.connect()).socket.emitWithAck('shot', { id: 'a', round: 1, ...at('A1') })).toMatchObject({
    code: 'try_again',
  });
  await clock.advance(20 * SECOND);
  expect([await health(), (await owner.status()).seq, watcher.received('announce')]).toEqual([503, seq, []]);

  await runSql(server.dataDir, MEND_WRITES);
  await clock.advance(SECOND);
  expect([await health(), await owner.status()]).toMatchObject([200, { round: 1, secondsLeft: 15 }]);
  expect((await owner.shoot('A1', { id: 'a' })).body).toBe('hit');
  expect(await watcher.nth('announce')).toMatchObject({ round: 1 });
  expect(server.faults.splice(0).join()).not.toContain(owner.session);
});

it.each([
  ['dies', 'process.exit(1)'],
  ['overruns', 'for (;;);'],
])('the computer still moves when its worker %s', async (_, mishap) => {
  const tasksFile = join(temporaryFolder(), 'tasks.mjs');
  const real = JSON.stringify(pathToFileURL(tasksOf('checkers')));
  writeFileSync(
    tasksFile,
    `export * from ${real}; import { botMoves as move } from ${real};
    export function botMoves(turns) { if (turns[0].level === 'admiral') { ${mishap} } return move(turns); }`,
  );
  const server = await testServer({}, systemClock, { checkers: tasksFile });
  const owner = await server.create({ rules: 'checkers', side: 'white', computer: 'admiral' });
  await until(async () => expect((await owner.status()).moves).toHaveLength(1));
  expect(server.faults.splice(0).join()).toContain('fell back');
  await until(async () => expect((await owner.chat()).map(({ code }) => code)).toContain('fellBack'));
});
