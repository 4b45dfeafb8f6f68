import { pino } from 'pino';
import { expect, it, vi } from 'vitest';
import { FLEETS_STATISTIC, layoutKey } from '@/lib/battleship/statistics';
import { viewOf } from '@/lib/room/view';
import { SEATS } from '@/lib/seat';
import { at } from '@/lib/testing/battles';
import { systemClock } from '../runtime/clock';
import { Jobs } from '../runtime/jobs';
import { openStore } from '../testing/databases';
import { SHIPS, SMALL, until } from '../testing/test-server';
import { IDLE_IN_MEMORY_MS } from './cache';
import { Computer } from './computer';
import { createGame, joinGame } from './join';
import { Rooms } from './rooms';
import { Thinking } from './thinking';

const SILENT = pino({ enabled: false });
const NO_OUTAGES = { of: () => [], unsettled: () => undefined };
const SETTINGS = { kind: 'battleship', rules: 'custom', ruleset: SMALL, timer: 0, series: null };
const PLACE = { type: 'play', move: { type: 'place', ships: SHIPS, arranged: false } };
const fire = (cell) => ({ type: 'play', move: { type: 'fire', orders: [at(cell)] } });

const thinkingWith = (botMove) =>
  new Thinking(
    { botMoves: (kind, turns) => Promise.all(turns.map((turn) => botMove(kind, turn))), threads: 1 },
    Date.now,
    SILENT,
  );

async function battleIn(rooms) {
  const { game } = (await createGame(rooms, SETTINGS, { name: 'Ada', public: false })).value;
  await joinGame(rooms, game, { name: 'Grace' });
  for (const seat of SEATS) await rooms.submit(game, seat, PLACE);
  return game;
}

it('neither answers nor tells anyone before the commit', async () => {
  const store = await openStore();
  const rooms = new Rooms(store, NO_OUTAGES, SILENT, Date.now);
  const game = await battleIn(rooms);
  const order = [];
  const append = store.append.bind(store);
  vi.spyOn(store, 'append').mockImplementation((write) => append(write).finally(() => order.push('committed')));
  rooms.addListener({ changed: () => order.push('told') });
  await rooms.submit(game, 'owner', fire('A1')).then(() => order.push('answered'));
  expect(order).toEqual(['committed', 'told', 'answered']);
});

it.each([
  ['lost', false],
  ['stored after all', true],
])('applies a command once when its first commit failed and was %s', async (_, isStored) => {
  const store = await openStore();
  const rooms = new Rooms(store, NO_OUTAGES, SILENT, Date.now);
  const game = await battleIn(rooms);
  const { seq } = await rooms.read(game);
  const append = store.append.bind(store);
  vi.spyOn(store, 'append').mockImplementationOnce(async (write) => {
    if (isStored) await append(write);
    throw new Error('The disk is full');
  });

  await expect(rooms.submit(game, 'owner', fire('A1'), 'id')).rejects.toThrow('disk');
  expect(await rooms.submit(game, 'owner', fire('A1'), 'id')).toEqual({ ok: true, value: 'pending' });
  expect((await rooms.read(game)).seq).toBe(seq + 1);
});

it('lets two holders of one log race without losing a shot or counting a fleet twice', async () => {
  const store = await openStore();
  const [one, other] = [new Rooms(store, NO_OUTAGES, SILENT, Date.now), new Rooms(store, NO_OUTAGES, SILENT, Date.now)];
  const game = await battleIn(one);
  await other.read(game);
  for (const [round, cell] of ['A1', 'B1', 'E5'].entries()) {
    const answers = await Promise.all(
      [one, other].flatMap((rooms) => SEATS.map((seat) => rooms.submit(game, seat, fire(cell), `${round}`))),
    );
    expect(answers.every(({ ok }) => ok)).toBe(true);
  }
  expect(viewOf(await one.read(game), 'owner')).toMatchObject({ ending: 'draw', round: 3 });
  expect(await other.read(game)).toEqual(await one.read(game));
  expect(await store.tallies({ statistics: [FLEETS_STATISTIC], ruleset: layoutKey(SMALL) })).toMatchObject([
    { count: 2 },
  ]);
});

it('remembers a command’s first answer across a restart, whatever string its id is', async () => {
  const store = await openStore();
  const game = await battleIn(new Rooms(store, NO_OUTAGES, SILENT, Date.now));
  const id = 'nul \0 and half a pair \ud83d';
  await new Rooms(store, NO_OUTAGES, SILENT, Date.now).submit(game, 'owner', fire('A1'), id);
  expect(await new Rooms(store, NO_OUTAGES, SILENT, Date.now).submit(game, 'owner', fire('A1'), id)).toEqual({
    ok: true,
    value: 'pending',
  });
});

it('has the computer take up a move that it owed at a restart, shown only its own view', async () => {
  const store = await openStore();
  const before = new Rooms(store, NO_OUTAGES, SILENT, Date.now);
  const { game } = (await createGame(before, SETTINGS, { name: 'Ada', public: false, computer: 'cadet' })).value;
  for (const seat of SEATS) await before.submit(game, seat, PLACE);

  const rooms = new Rooms(store, NO_OUTAGES, SILENT, Date.now);
  const botMove = vi.fn().mockRejectedValueOnce(new Error('A worker died')).mockResolvedValue(fire('C3').move);
  rooms.addListener(new Computer(rooms, store, thinkingWith(botMove), new Jobs(systemClock, SILENT), 0));
  await until(async () => expect(viewOf(await rooms.read(game), 'owner').awaiting).toEqual(['owner']));
  expect(botMove.mock.lastCall[1].table.fleets.owner).toBeNull();
});

it('tells the Admiral the public statistics of its ruleset, and the other levels nothing', async () => {
  const store = await openStore();
  const rooms = new Rooms(store, NO_OUTAGES, SILENT, Date.now);
  const finished = await battleIn(rooms);
  for (const cell of ['A1', 'B1', 'E5']) for (const seat of SEATS) await rooms.submit(finished, seat, fire(cell));

  const botMove = vi.fn().mockResolvedValue(PLACE.move);
  const computer = new Computer(rooms, store, thinkingWith(botMove), new Jobs(systemClock, SILENT), 0);
  rooms.addListener(computer);
  for (const level of ['admiral', 'captain']) {
    await computer.settled(
      (await createGame(rooms, SETTINGS, { name: 'Ada', public: false, computer: level })).value.game,
    );
  }
  expect(botMove.mock.calls.map(([, { talliesJson }]) => JSON.parse(talliesJson).map(({ count }) => count))).toEqual([
    [2, 2, 2],
    [],
  ]);
});

it('lets an idle room leave memory, and loads it again whole', async () => {
  const store = await openStore();
  let now = 1;
  const rooms = new Rooms(store, NO_OUTAGES, SILENT, () => now);
  const [idle, busy] = [await battleIn(rooms), await battleIn(rooms)];
  const before = await rooms.read(idle);
  now += IDLE_IN_MEMORY_MS;
  await rooms.read(busy);
  now += 1;
  rooms.cache.forgetIdle();
  expect([rooms.cache.size, rooms.cache.peek(busy).room.id]).toEqual([1, busy]);
  expect(await rooms.read(idle)).toEqual(before);
});
