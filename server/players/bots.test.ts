import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, temporaryFolder } from '../testing/folders';
import { ownerWins, SMALL, testServer, until } from '../testing/test-server';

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
    await until(async () => expect((await server.get('/bots')).body).toEqual([{ player: opponent, name: 'Ron / 1' }]));
    const checkers = await ada.create({ rules: 'checkers', side: 'white', opponent });
    await until(async () => expect((await checkers.status()).moves).toHaveLength(1));
    const arsenal = await ada.create({ rules: 'arsenal', opponent });
    await until(async () => expect((await arsenal.status()).ending).toBe('cancelled'));
    bot.stop();
    expect(await startBot(language, folder, 'Ron / 1', 'standard', server.url).id()).toBe(opponent);
  },
);

it('the starters join a class’s tournament by its code, and play it out against the computer’s levels', async () => {
  const server = await testServer();
  const teacher = await server.player('Teacher');
  const asked = { name: 'Class', format: 'swiss', rounds: 2, rules: SMALL, timer: 15, bots: true, ranked: false };
  const { tournament, code } = (await teacher.post('/tournaments', { ...asked, levels: ['cadet', 'captain'] })).body;
  const read = () => teacher.read(`/tournaments/${tournament}`);
  for (const language of Object.keys(STARTERS)) startBot(language, temporaryFolder(), language, code, server.url);
  await until(async () => expect((await read()).players).toBe(4));
  await teacher.post(`/tournaments/${tournament}/start`);
  await until(async () => expect((await read()).ending).toBe('played'));
  const { games, standings } = await read();
  expect(games.map(({ winner, drawn }) => Boolean(winner) || drawn)).toEqual([true, true, true, true]);
  expect(standings.map(({ computer, bot }) => computer ?? bot).sort()).toEqual(['cadet', 'captain', true, true]);
  expect((await server.get('/games')).body).toEqual([]);
});

it('a bot is marked in the chat', async () => {
  const server = await testServer();
  const owner = await server.create();
  await (await (await server.player('Ron', { bot: true })).join(owner)).post('chat', 'Beep');
  const { chat } = await (await owner.connect()).nth('init');
  expect(chat.slice(0, 2)).toMatchObject([{ about: { name: 'Ron', bot: true } }, { message: 'Beep', bot: true }]);
});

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
