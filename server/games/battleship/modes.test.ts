import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { kindOf } from '@/lib/battleship/ship';
import { ARSENAL, at, fleet, HULLS_OF_EACH_WEAPON } from '@/lib/testing/battles';
import { ManualClock, SECOND } from '../../testing/manual-clock';
import { testServer, until } from '../../testing/test-server';

const seated = (server, rules, ships, more) => server.battle({ rules, ships, ...more });

const STANDARD_SHIPS = fleet('A1-5', 'A3-4', 'A5-3', 'A7-3', 'A9-2');

it('takes a salvo over HTTP and over a socket, whole or not at all', async () => {
  const { owner, player } = await seated(await testServer(), 'salvo', STANDARD_SHIPS);
  const orders = ['A9', 'B9', 'A1', 'J1', 'J2'].map(at);
  expect(await owner.shoot('A1')).toMatchObject({ status: 400, body: { error: 'This round takes exactly 5 shots.' } });
  const { socket } = await player.connect();
  const misses = range(5).map((y) => ({ x: 9, y }));
  expect(await socket.emitWithAck('shot', { id: 'a', round: 1, orders: misses })).toEqual({ ok: true });
  expect((await owner.post('shoot', { orders })).body).toBe('sink');
  expect([(await owner.status()).shots, (await player.status()).shots]).toEqual([5, 4]);
});

it('plays Arsenal over HTTP and a socket, and lists sonar contacts apart from the map', async () => {
  const { owner, player } = await seated(await testServer(), 'arsenal', HULLS_OF_EACH_WEAPON);
  const { socket, nth } = await player.connect();
  await owner.post('shoot', { orders: [{ ...at('B2'), weapon: 'sonar' }] });
  await socket.emitWithAck('shot', { id: 'a', round: 1, orders: [{ ship: 2, ...at('A6'), direction: 'right' }] });
  expect((await nth('announce')).aims.owner).toEqual([{ ...at('B2'), weapon: 'sonar' }]);

  const { player: enemy, reloads } = await owner.status();
  expect(enemy).toMatchObject({ contacts: [at('B1'), at('B3')], manifest: ['cutter', 'picket', 'dart'] });
  expect([enemy.map[0][1], enemy.map[1][1], reloads]).toEqual([0, 2, [0, ARSENAL.reloads.sonar - 1, 0]]);
  expect((await owner.post('shoot', { ship: 1, ...at('F6') })).body.error).toBe(
    'Ship 1 is reloading for 2 more rounds.',
  );
  expect((await owner.post('shoot', { ship: 2, ...at('F6') })).body.code).toBe('ship_sunk');
});

it('shuffles any fleet that was bought, and says why another cannot be', async () => {
  const server = await testServer();
  const shuffle = async (manifest, board) =>
    (await server.post('/rules/shuffle', { ...ARSENAL, ...board, manifest })).body;
  expect((await shuffle(['raider', 'barge'])).ships.map(kindOf).sort()).toEqual(['barge', 'raider']);
  expect((await shuffle(Array(5).fill('dart'))).error).toBe('That fleet would cost 110, and the budget is 100.');
  expect((await shuffle(['barge', 'barge'], { width: 4, height: 4 })).code).toBe('no_room');
});

it.each([
  ['salvo', STANDARD_SHIPS, 5],
  ['arsenal', HULLS_OF_EACH_WEAPON, 1],
])('fires for a %s player who runs out of time', async (rules, ships, shells) => {
  const clock = new ManualClock();
  const { owner } = await seated(await testServer({}, clock), rules, ships, { timer: 15 });
  await clock.advance(15 * SECOND);
  const [report] = (await owner.status()).history;
  expect([report.owner.length, report.player.length]).toEqual([shells, shells]);
});

it('has the computer pause where players take turns, and start the rematch', async () => {
  const clock = new ManualClock();
  const server = await testServer({ BOT_DELAY_MS: '700' }, clock);
  const owner = await server.create({ rules: 'classic', computer: 'cadet' });
  await owner.place(STANDARD_SHIPS);
  await owner.shoot('A1');
  await clock.advance(699);
  expect((await owner.shoot('B1')).body.code).toBe('not_your_turn');
  await clock.advance(1);
  expect(await owner.status()).toMatchObject({ round: 3, phase: 'OWNER' });

  await owner.post('resign');
  await owner.post('offer', { what: 'rematch' });
  const rematch = server.resume({ game: (await owner.status()).next, session: owner.session });
  await rematch.place(STANDARD_SHIPS);
  expect(await rematch.status()).toMatchObject({ round: 1, phase: 'PLAYER' });
});

it('has the computer copy its opponent’s sizes in free play, which quick match leaves out', async () => {
  const server = await testServer();
  const owner = await server.create({ rules: 'free', computer: 'admiral' });
  await owner.place(fleet('A1-7', 'A3-1'));
  await until(async () => expect((await owner.status()).player.manifest).toEqual([7, 1]));

  await server.create({ rules: 'free', public: true });
  expect((await server.post('/quickmatch', { name: 'Mary' })).body.seat).toBe('owner');
  expect((await server.post('/quickmatch', { name: 'Mary', rules: 'free' })).body.code).toBe('not_for_quick_match');
});

it('keeps the statistics of unlike rulesets apart', async () => {
  const server = await testServer();
  const { owner } = await seated(server, 'free', fleet('C3-1'));
  expect((await owner.shoot('C3')).body).toBe('win');
  const counted = (await server.get('/stats/rulesets')).body.filter(({ fleets }) => fleets > 0);
  expect(counted).toMatchObject([{ id: 'free', fleets: 2 }]);
  expect((await server.get('/stats/placements?rules=free')).body.cells[2][2]).toBe(2);
  expect((await server.get('/stats/odds?rules=free')).body.code).toBe('no_fixed_fleet');
});
