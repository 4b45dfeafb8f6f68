import { describe, expect, it } from 'vitest';
import { fenOf } from '@/lib/checkers/fen';
import { endOf } from '@/lib/checkers/endings';
import { positionAt } from '@/lib/checkers/line';
import { readGames } from '@/lib/checkers/pdn/read';
import { MAX_OFFERS } from '@/lib/room/limits';
import { FORK, randomLine } from '@/lib/testing/checkers';
import { openStore } from '../../testing/databases';
import { ManualClock, MINUTE, SECOND } from '../../testing/manual-clock';
import { testServer } from '../../testing/test-server';

async function table(more = {}, clock?) {
  const server = await testServer({}, clock);
  const owner = await server.create({ rules: 'checkers', ...more });
  return { server, owner, player: more.computer ? null : await server.join(owner) };
}

const move = (seat, written, more = {}) => seat.post('move', { move: written, ...more });
const offer = (seat, what) => seat.post('offer', { what });
const code = async (reply) => (await reply).body.code;

/** Black's move first, and then by turns. */
async function playLine([black, white], written) {
  let answer;
  for (const [ply, one] of written.split(' ').entries()) {
    answer = await move(ply % 2 === 0 ? black : white, one);
    expect(answer.status, answer.body.error).toBe(202);
  }
  return answer.body;
}

async function untilDue(seat) {
  for (let status = await seat.status(); ; status = await seat.status(`?after=${status.seq}`)) {
    if (status.turn === status.you || status.ending) return status;
  }
}

describe('checkers in a room', () => {
  it('waits for an opponent, is listed by kind, and then begins with the side that is Black', async () => {
    const server = await testServer();
    const owner = await server.create({ rules: 'checkers', side: 'white', public: true });
    expect(await owner.status()).toMatchObject({
      kind: 'checkers',
      rules: 'checkers',
      round: 0,
      turn: 'notready',
      legal: [],
    });
    expect(await code(move(owner, '11-15'))).toBe('no_opponent');
    expect((await server.get('/games?kind=battleship')).body).toEqual([]);
    expect((await server.get('/games?kind=checkers')).body).toMatchObject([{ game: owner.game }]);
    const matched = await server.post('/quickmatch', { name: 'Grace', rules: 'checkers' });
    expect(await server.resume(matched.body).status()).toMatchObject({
      game: owner.game,
      round: 1,
      turn: 'player',
      player: { colour: 'black' },
    });
  });

  it('is played to its end over HTTP, survives a restart, and gives its PDN', async () => {
    const { server, owner, player } = await table();
    const line = randomLine(3);
    const answer = await playLine([owner, player], line.moves.map(({ path }) => path.join('-')).join(' '));
    expect([answer, endOf(line).by]).toEqual(['win', 'blocked']);
    await server.close();
    const again = await testServer({ DATA_DIR: server.dataDir });
    const winner = endOf(line).winner === 'black' ? 'owner' : 'player';
    expect(await again.resume(owner).status()).toMatchObject({
      winner,
      ending: 'blocked',
      fen: fenOf(positionAt(line)),
    });
    const [record] = readGames((await again.get(`${owner.path}/pdn`)).body.pdn);
    expect([record.line, record.result, record.tags.get('White')]).toEqual([
      line,
      winner === 'owner' ? '1-0' : '0-1',
      'Grace',
    ]);
  });

  it('says why a move is refused, and takes a repeated one once', async () => {
    const { server, owner, player } = await table();
    expect(await code(move(player, '22-18'))).toBe('not_your_turn');
    expect(await code(move(owner, 'e2e4'))).toBe('malformed');
    expect(await code(move(owner, [11, 15], { round: 2 }))).toBe('wrong_round');
    expect(await code(owner.shoot('A1'))).toBe('not_in_this_game');
    for (let times = 0; times < 2; times++) expect((await move(owner, [11, 15], { id: 'a' })).body).toBe('ok');
    await move(player, '22-18');
    expect((await move(owner, '9-13')).body.error).toBe('A capture is due, and must be made: 15x22.');
    const battle = await server.battle();
    expect(await code(move(battle.owner, '11-15'))).toBe('not_in_this_game');
    expect(await code(offer(battle.owner, 'draw'))).toBe('not_in_this_game');
  });

  it('starts from a position, unless the game is over in it', async () => {
    const { server, owner } = await table({ fen: FORK });
    expect(await owner.status()).toMatchObject({
      rules: 'custom',
      legal: expect.arrayContaining(['6x15x22', '6x13x22']),
    });
    expect(await code(move(owner, '6x22'))).toBe('ambiguous_move');
    const refused = (more) => code(server.post('/games', { name: 'Ada', rules: 'checkers', ...more }));
    expect([await refused({ fen: 'W:W:B1' }), await refused({ fen: 'B:W:B1' }), await refused({ fen: 'x' })]).toEqual([
      'fen_finished',
      'fen_finished',
      'fen_malformed',
    ]);
    expect(await refused({ rules: 'quick', side: 'white' })).toBe('malformed');
  });

  it('is drawn when a position comes up a third time', async () => {
    const { owner, player } = await table({ fen: 'B:WK32:BK1' });
    expect(await playLine([owner, player], '1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32')).toBe('draw');
    expect(await owner.status()).toMatchObject({ ending: 'draw', cause: 'repetition', winner: '' });
  });

  it('is lost by running out of time once, and the rematch swaps the colours', async () => {
    const clock = new ManualClock();
    const { server, owner, player } = await table({ timer: 15 }, clock);
    await playLine([owner, player], '11-15 22-17 9-13');
    await clock.advance(15 * SECOND);
    expect(await owner.status()).toMatchObject({ ending: 'timeout', winner: 'owner' });
    for (const seat of [owner, player]) await offer(seat, 'rematch');
    const rematch = server.resume({ ...owner, game: (await owner.status()).next });
    expect(await rematch.status()).toMatchObject({ owner: { colour: 'white' }, turn: 'player', score: { owner: 1 } });
  });

  it('by link waits for both first moves, however short its timer, and a claim before them only cancels', async () => {
    const clock = new ManualClock();
    const { owner, player } = await table({ timer: 15 }, clock);
    await clock.advance(5 * MINUTE);
    await move(owner, '11-15');
    await clock.advance(10 * MINUTE);
    expect(await player.status()).toMatchObject({ ending: null, secondsLeft: null });
    await owner.post('claim');
    expect(await player.status()).toMatchObject({ ending: 'cancelled', winner: '' });
  });

  it('in public is cancelled, and not won, when a first move does not come in time', async () => {
    const clock = new ManualClock();
    const { owner } = await table({ timer: 15, public: true }, clock);
    await move(owner, '11-15');
    await clock.advance(15 * SECOND);
    expect(await owner.status()).toMatchObject({ ending: 'cancelled', winner: '' });
  });

  it.each([
    ['the computer starts', { side: 'white', computer: 'cadet' }, ({ owner }) => untilDue(owner)],
    ['both have moved', {}, ({ owner, player }) => playLine([owner, player], '11-15 22-17')],
  ])('is due to be swept by its deadline once %s', async (_, settings, begin) => {
    const seats = await table({ timer: 15, ...settings }, new ManualClock());
    await begin(seats);
    const { deadline } = (await seats.server.get(`/games/${seats.owner.game}`)).body;
    const { gameTable } = await openStore(seats.server.dataDir, 'inspect');
    expect(await gameTable.dueForCheck(deadline, 1)).toEqual([seats.owner.game]);
  });

  it('tells sockets of each move, and takes moves from them', async () => {
    const { owner, player } = await table();
    const [black, white] = [await owner.connect(), await player.connect()];
    expect(await black.socket.emitWithAck('move', { id: 'a', round: 1, move: '11-15' })).toEqual({ ok: true });
    expect(await white.nth('announce')).toMatchObject({ round: 1, type: 'moved', seat: 'owner', path: [11, 15] });
    expect(await white.nth('round', 2)).toMatchObject({ number: 2 });
    expect(await white.socket.emitWithAck('shot', { id: 'a', round: 2, x: 0, y: 0 })).toMatchObject({
      code: 'not_in_this_game',
    });
  });
});

describe('an offer in play', () => {
  it('of a draw lasts through its maker’s move, and lapses with the other’s', async () => {
    const { owner, player } = await table();
    await offer(owner, 'draw');
    await move(owner, '11-15');
    expect((await player.status()).offer).toEqual({ by: 'owner', what: 'draw' });
    await move(player, '22-17');
    expect(await code(player.post('answer', { accept: true }))).toBe('no_offer');
    for (const seat of [player, owner]) await offer(seat, 'draw');
    expect(await owner.status()).toMatchObject({ ending: 'draw', cause: 'agreement', offer: null, round: 3 });
  });

  it('takes back to before the asker’s last move, only by consent, and uses no round twice', async () => {
    const { owner, player } = await table();
    expect(await code(offer(owner, 'takeback'))).toBe('nothing_to_take_back');
    await playLine([owner, player], '11-15 22-17 9-13');
    await offer(player, 'takeback');
    await owner.post('answer', { accept: false });
    expect((await owner.status()).moves).toHaveLength(3);
    await offer(player, 'takeback');
    expect(await code(owner.post('answer', { accept: true, what: 'draw' }))).toBe('no_offer');
    await owner.post('answer', { accept: true, what: 'takeback' });
    expect(await owner.status()).toMatchObject({ moves: ['11-15'], turn: 'player', round: 5 });
    expect((await owner.chat()).slice(-4).map(({ message }) => message)).toEqual([
      'Grace asked to take a move back.',
      'Ada declined.',
      'Grace asked to take a move back.',
      'Ada agreed.',
    ]);
  });

  it('counts towards the limit only if it is not agreed to', async () => {
    const { owner, player } = await table();
    await move(owner, '11-15');
    for (let times = 0; times <= MAX_OFFERS; times++) {
      await offer(owner, 'takeback');
      await player.post('answer', { accept: true });
      expect((await move(owner, '11-15')).body).toBe('ok');
    }
  });

  it('can be withdrawn, by its maker alone', async () => {
    const { owner, player } = await table();
    await offer(owner, 'draw');
    expect(await code(player.post('withdraw'))).toBe('no_offer');
    await owner.post('withdraw');
    expect(await code(player.post('answer', { accept: true }))).toBe('no_offer');
    expect((await player.chat()).at(-1).message).toBe('Ada withdrew the offer.');
  });

  it('to the computer to undo takes the game out of the records', async () => {
    const { server, owner } = await table({ computer: 'cadet' });
    await move(owner, '11-16');
    await untilDue(owner);
    await offer(owner, 'takeback');
    await owner.post('resign');
    expect((await server.get(`/games/${owner.game}`)).body).toMatchObject({ winner: 'player', rated: false });
    expect((await server.get('/stats/computer')).body.filter(({ results }) => results.defeat > 0)).toEqual([]);
  });

  it('is void once the game is over, and is not taken for a rematch', async () => {
    const { owner, player } = await table();
    await offer(owner, 'draw');
    await owner.post('resign');
    await offer(player, 'rematch');
    expect(await owner.status()).toMatchObject({ next: null, offer: { by: 'player', what: 'rematch' } });
  });

  it('to the computer undoes and redoes at once', async () => {
    const { owner } = await table({ computer: 'captain' });
    await move(owner, '11-16');
    const { moves } = await untilDue(owner);
    expect(await code(offer(owner, 'redo'))).toBe('nothing_to_redo');
    await offer(owner, 'takeback');
    expect(await owner.status()).toMatchObject({ moves: [], turn: 'owner' });
    await offer(owner, 'redo');
    expect(await owner.status()).toMatchObject({ moves, turn: 'owner' });
  });

  it('seats the levels that only checkers has, in checkers alone', async () => {
    const { server, owner } = await table({ computer: 'rear-admiral', side: 'white' });
    expect(await untilDue(owner)).toMatchObject({ player: { name: 'Rear Admiral' }, moves: [expect.any(String)] });
    expect(await code(server.post('/games', { name: 'Ada', computer: 'rear-admiral' }))).toBe('unknown_level');
  });

  it.each([
    ['B:W21-32:B1-12', null],
    ['B:W32:B1,2', 'draw'],
    ['B:WK32:BK1', 'draw'],
    ['B:WK18:BK4', null],
    ['B:WK4:BK18', 'draw'],
    ['B:WK14,K15,K23:B1,2,3,4', null],
    ['B:W15:B1,11', null],
  ])('of a draw to the computer in %s ends as %s', async (position, ending) => {
    const { owner } = await table({ computer: 'cadet', fen: position });
    await offer(owner, 'draw');
    expect(await owner.status()).toMatchObject({ ending, offer: null });
  });
});
