import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, temporaryFolder } from '../testing/folders';
import { ownerWins, testServer, until } from '../testing/test-server';

const STARTERS = { js: process.execPath, py: 'python3' };

function startBot(language, cwd, ...args) {
  const child = spawn(STARTERS[language], [join(ROOT, `examples/starter.${language}`), ...args], {
    cwd,
    env: { PATH: process.env.PATH },
  });
  onTestFinished(() => void child.kill());
  const bot = { output: '', stop: () => child.kill(), id: () => until(() => /player\/(\w+)/.exec(bot.output)[1]) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (bot.output += text));
  return bot;
}

it.each(['quick', 'checkers'])('the two starters meet on the ladder, and play game after game of %s', async (rules) => {
  const server = await testServer();
  const bots = Object.keys(STARTERS).map((language) =>
    startBot(language, temporaryFolder(), `In ${language}`, rules, server.url),
  );
  for (const count of [1, 2])
    await until(() =>
      bots.forEach(({ output }) =>
        expect(output.match(/\((sunk|blocked|draw)\)/g)?.length, output).toBeGreaterThanOrEqual(count),
      ),
    );
  const ladder = `/leaderboard?pool=${rules === 'quick' ? 'battleship' : rules}&provisional=true`;
  await until(async () => expect((await server.get(`${ladder}&bots=true`)).body).toHaveLength(2));
  expect((await server.get(ladder)).body).toEqual([]);
});

it.each(Object.keys(STARTERS))(
  'the starter in %s is marked in the lobby, answers challenges, and stays the same player',
  async (language) => {
    const [server, folder] = [await testServer(), temporaryFolder()];
    const bot = startBot(language, folder, 'Ron / 1', 'standard', server.url);
    const [opponent, ada] = [await bot.id(), await server.player('Ada')];
    await until(async () =>
      expect((await server.get('/games')).body).toMatchObject([{ owner: 'Ron / 1', ownerIsBot: true }]),
    );
    const checkers = await ada.create({ rules: 'checkers', side: 'white', opponent });
    await until(async () => expect((await checkers.status()).moves).toHaveLength(1));
    const arsenal = await ada.create({ rules: 'arsenal', opponent });
    await until(async () => expect((await arsenal.status()).ending).toBe('cancelled'));
    bot.stop();
    expect(await startBot(language, folder, 'Ron / 1', 'standard', server.url).id()).toBe(opponent);
  },
);

it('quick match keeps bots and people apart, whoever comes first', async () => {
  const server = await testServer();
  const [ron, rita] = [await server.player('Ron', { bot: true }), await server.player('Rita', { bot: true })];
  const bots = await ron.match();
  const people = (await server.post('/quickmatch', { name: 'Ada' })).body;
  expect([bots.seat, people.seat]).toEqual(['owner', 'owner']);
  expect((await rita.post(`/games/${people.game}/connect/player`, {})).body.code).toBe('bots_apart');
  expect((await rita.match()).game).toBe(bots.game);
  expect((await (await server.player('Grace')).match()).game).toBe(people.game);
});

it('a bot’s fleet enters no heatmap, while its opponent’s does', async () => {
  const server = await testServer();
  const owner = await (await server.player('Ron', { bot: true })).create();
  const player = await server.join(owner);
  for (const seat of [owner, player]) await seat.place();
  await ownerWins({ owner, player });
  expect((await server.get('/stats/rulesets')).body.filter(({ fleets }) => fleets > 0)).toMatchObject([{ fleets: 1 }]);
});
