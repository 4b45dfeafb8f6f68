import { expect, it } from 'vitest';
import { cellName } from '@/lib/battleship/grid';
import { MAIN_LEVELS } from '@/lib/levels';
import { fleet } from '@/lib/testing/battles';
import { ownerWins, testServer } from '../testing/test-server';

const rows = (map) => map.map((row) => row.join(''));

const PHASES = {
  'place join placeToo': ['NOTREADY', 'NOTREADY_WITH_MAP', 'CONFIG_WAIT_PLAYER'],
  'join place placeToo': ['NOTREADY', 'CONFIG', 'CONFIG_WAIT_PLAYER'],
  'join placeToo place': ['NOTREADY', 'CONFIG', 'CONFIG_WAIT_OWNER'],
};

it.each(Object.entries(PHASES))('passes through every phase in the order %s', async (order, beforePlay) => {
  const server = await testServer();
  const owner = await server.create();
  let player;
  const steps = {
    place: owner.place,
    join: async () => (player = await server.join(owner)),
    placeToo: () => player.place(),
  };
  const phases = [];
  for (const step of [
    ...order.split(' ').map((name) => steps[name]),
    () => owner.shoot('E1'),
    () => player.shoot('E1'),
    () => player.shoot('E2'),
    () => owner.shoot('E2').then(() => ownerWins({ owner, player })),
    () => undefined,
  ]) {
    phases.push(await owner.status().then(({ phase, turn, round }) => `${phase} ${turn} ${round}`));
    await step();
  }
  expect(phases).toEqual([
    ...beforePlay.map((phase) => `${phase} notready 0`),
    'BOTH both 1',
    'PLAYER player 1',
    'BOTH both 2',
    'OWNER owner 2',
    'FINISHED finished 5',
  ]);
});

it('shows a map’s ships to its own side alone, until the end', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  expect(await owner.shoot('E5')).toEqual({ status: 202, body: 'pending' });
  expect(await player.shoot('A1')).toEqual({ status: 202, body: 'hit' });

  const during = await owner.status();
  expect(rows(during.owner.map)).toEqual(['31000', '00000', '00000', '00000', '00001']);
  expect(rows(during.player.map)).toEqual(['00000', '00000', '00000', '00022', '00023']);

  await player.shoot('C3');
  await owner.shoot('A1');
  await player.shoot('C4');
  expect((await owner.shoot('B1')).body).toBe('win');
  const after = await player.status();
  expect(after).toMatchObject({ winner: 'owner', ending: 'sunk', you: 'player', rules: 'custom' });
  expect(rows(after.owner.map)).toEqual(['31000', '00000', '00200', '00200', '00001']);
});

it('takes a fleet as a map, and answers an illegal one with 406 and the cause', async () => {
  const server = await testServer();
  const owner = await server.create();
  const map = ['00000', '01000', '01000', '00000', '00010'].map((row) => [...row].map(Number));
  expect(await owner.post('setmap', map)).toEqual({ status: 202, body: 'ok' });

  const refused = await owner.place(fleet('A1-2', 'C2-1'));
  expect(refused).toMatchObject({ status: 406, body: { code: 'ships_touch', error: expect.stringContaining('C2') } });
  expect((await owner.status()).owner.map).toEqual(map);
});

it('answers a repeated shot as it did the first, and keeps each seat’s ids apart', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  const first = { id: 'one', round: 1 };
  expect((await owner.shoot('A1', first)).body).toBe('pending');
  expect((await player.shoot('E5', first)).body).toBe('sink');
  expect((await owner.shoot('A1', first)).body).toBe('pending');
  expect((await player.shoot('E5', first)).body).toBe('sink');
  expect(await owner.status()).toMatchObject({ round: 2, phase: 'BOTH' });
  expect(await owner.shoot('B1', { id: 'two', round: 1 })).toMatchObject({
    status: 403,
    body: { code: 'wrong_round' },
  });
});

it('refuses a bad shot with the status that the contract gives it', async () => {
  const server = await testServer();
  const { owner, player } = await server.battle();
  const refusal = async (reply) => reply.then(({ status, body }) => `${status} ${body.code}`);
  await owner.shoot('E1');
  expect(await refusal(owner.shoot('E2'))).toBe('403 already_fired');
  await player.shoot('E1');
  expect(await refusal(owner.shoot('E1'))).toBe('400 known_cell');
  expect(await refusal(owner.shoot('F1'))).toBe('400 off_board');
  expect(await refusal(owner.post('shoot', { x: '1', y: 1 }))).toBe('400 malformed');
  await ownerWins({ owner, player });
  expect(await refusal(owner.shoot('E2'))).toBe('403 game_over');
});

it.each(MAIN_LEVELS)('plays a whole game against the %s, which never keeps a script waiting', async (computer) => {
  const server = await testServer();
  const owner = await server.create({ computer });
  await owner.place();
  let status = await owner.status();
  while (status.phase !== 'FINISHED') {
    const y = status.player.map.findIndex((row) => row.includes(0));
    const { body } = await owner.shoot(cellName({ x: status.player.map[y].indexOf(0), y }));
    expect(body).toMatch(/^(miss|hit|sink|win)$/);
    status = await owner.status();
  }
  expect(status.ending).toMatch(/^(sunk|draw)$/);
});

it('lets no repeat of a fleet take the place of a later one', async () => {
  const owner = await (await testServer()).create();
  const place = (id, ...ships) => owner.post('setmap', { id, ships: fleet(...ships) });
  for (const [id, ship] of [
    ['a', 'A1-2'],
    ['b', 'A3-2'],
    ['a', 'A1-2'],
  ])
    expect((await place(id, ship, 'E5-1')).body).toBe('ok');
  expect((await owner.status()).owner.ships[0][0]).toEqual({ x: 0, y: 2 });
});
