import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { BALLOTS } from '@/lib/checkers/ballots';
import { testServer, until } from '../../testing/test-server';

const move = (seat, written) => seat.post('move', { move: written });

async function table(asked) {
  const server = await testServer();
  const owner = await server.create(asked);
  return { server, owner, player: await server.join(owner) };
}

it('plays Russian draughts in its own notation, with the owner as White, and writes it as PDN', async () => {
  const { server, owner, player } = await table({ rules: 'checkers-russian' });
  expect(await owner.status()).toMatchObject({
    ruleset: { variant: 'russian' },
    owner: { colour: 'white' },
    turn: 'owner',
  });
  await move(owner, 'c3-d4');
  await move(player, 'f6-e5');
  expect((await move(owner, 'a3-b4')).body.error).toBe('A capture is due, and must be made: d4:f6.');
  expect((await move(owner, 'd4:f6')).status).toBe(202);
  await player.post('resign');
  expect((await server.get(`${owner.path}/pdn`)).body.pdn).toMatch(
    /\[Result "1-0"]\n\[GameType "25"]\n\n1\. c3-d4 f6-e5 2\. d4:f6 \*/,
  );
});

it('has the computer answer by a variant’s rules, from a set position', async () => {
  const server = await testServer();
  const owner = await server.create({ rules: 'checkers-brazilian', fen: 'W:Wc3,a1:BKh8', computer: 'admiral' });
  await move(owner, 'c3-d4');
  await until(async () => expect((await owner.status()).moves).toHaveLength(2));
  const { moves, rules } = await owner.status();
  expect([rules, moves[1]]).toEqual(['custom', expect.stringMatching(/^h8x(c3|b2)$/)]);
});

it.each([
  [{ kind: 'checkers', rules: 'checkers-russian', ruleset: { variant: 'brazilian' } }, 'is not the variant'],
  [{ kind: 'checkers', ruleset: { variant: 'russian', ballot: true } }, 'a ballot is for English'],
  [{ rules: 'checkers-ballot', fen: 'B:W21:B1' }, 'a ballot is for English'],
  [{ rules: 'checkers-russian', fen: 'W:Wa2:Bb8' }, 'a2 is a light square'],
])('refuses %j', async (asked, words) => {
  const { status, body } = await (await testServer()).post('/games', { name: 'Ada', ...asked });
  expect([status, body.error]).toEqual([400, expect.stringContaining(words)]);
});

it('rates each variant in a pool of its own, and pairs only those who ask for the same', async () => {
  const server = await testServer();
  const [ada, grace, mary] = await Promise.all(['Ada', 'Grace', 'Mary'].map((name) => server.player(name)));
  const seek = async (player, rules) => (await player.post('/quickmatch', { rules, ranked: true })).body;
  const [first, other, second] = [
    await seek(ada, 'checkers-brazilian'),
    await seek(mary, 'checkers'),
    await seek(grace, 'checkers-brazilian'),
  ];
  expect([second.game === first.game, other.game === first.game]).toEqual([true, false]);
  await move(server.resume(first), 'c3-d4');
  await move(server.resume(second), 'f6-g5');
  await server.resume(second).post('resign');
  await until(async () => expect(Object.keys((await ada.read('/me')).ratings)).toEqual(['checkers-brazilian']));
});

it('starts a ballot after three moves that nobody can take back, and its rematch repeats them with the colours swapped', async () => {
  const { server, owner, player } = await table({ rules: 'checkers-ballot' });
  const { moves, legal, turn } = await owner.status();
  expect([BALLOTS.includes(moves.join(' ')), turn]).toEqual([true, 'player']);
  expect((await owner.post('offer', { what: 'takeback' })).body.code).toBe('nothing_to_take_back');
  await move(player, legal[0]);
  await owner.post('resign');
  for (const seat of [owner, player]) await seat.post('offer', { what: 'rematch' });
  const { next } = await owner.status();
  expect(await server.resume({ game: next, session: owner.session }).status()).toMatchObject({
    moves,
    owner: { colour: 'white' },
  });
});

it('draws a ballot for each game, and the same one for a request that is sent again', async () => {
  const server = await testServer();
  const openingOf = async (number) => {
    const created = await server.create({
      rules: 'checkers-ballot',
      session: `a-session-of-my-own-choosing-${number}`,
    });
    expect((await created.status()).moves).toEqual([]);
    return (await created.status()).ruleset.opening.join(' ');
  };
  const drawn = await Promise.all(range(5).map(openingOf));
  expect([new Set(drawn).size > 3, await openingOf(0)]).toEqual([true, drawn[0]]);
});

it('gives a player the blunders of their own games', async () => {
  const server = await testServer();
  const [ada, grace] = await Promise.all(['Ada', 'Grace'].map((name) => server.player(name)));
  const created = (await ada.post('/games', { rules: 'checkers' })).body;
  const seats = [created, (await grace.post(`/games/${created.game}/connect/player`)).body].map((one) =>
    server.resume(one),
  );
  for (const [ply, written] of ['11-16', '21-17', '16-20', '22-18', '10-14'].entries())
    await move(seats[ply % 2], written);
  await seats[0].post('resign');
  await until(async () => expect((await ada.read('/me/blunders')).pending).toBe(0));
  const { exercises } = await ada.read('/me/blunders');
  expect(exercises.at(-1)).toMatchObject({
    game: created.game,
    seat: 'owner',
    played: [10, 14],
    variant: 'english',
    fen: expect.stringMatching(/^B:/),
  });
});
