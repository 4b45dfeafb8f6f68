import { describe, expect, it } from 'vitest';
import { fleet, rules } from '@/lib/testing/battles';
import { DAY, ManualClock, MINUTE, SECOND } from '../testing/manual-clock';
import { ownerWins, SHIPS, SMALL, testServer, until } from '../testing/test-server';

/** Forced shots are random, and no test has enough of them to sink this. */
const STURDY = { rules: rules(9, 9, [7]), ships: fleet('A1-7') };

async function timed(more = { timer: 15 }, environment = {}) {
  const clock = new ManualClock();
  const server = await testServer(environment, clock);
  return { clock, server, ...(await server.battle({ ...STURDY, ...more })) };
}

const shotsAt = ({ map }) => map.flat().filter((value) => value > 1).length;

describe('the round timer', () => {
  it('fires a random shot for a player who runs out, not a moment early', async () => {
    const { clock, owner } = await timed();
    await owner.shoot('I9');
    await clock.advance(15 * SECOND - 1);
    expect(await owner.status()).toMatchObject({ round: 1, secondsLeft: 0.001 });
    await clock.advance(1);
    const status = await owner.status();
    expect(status).toMatchObject({ round: 2, phase: 'BOTH', secondsLeft: 15 });
    expect(shotsAt(status.owner)).toBeGreaterThan(0);
  });

  it('costs the game on the third lapse in a row, and only in a row', async () => {
    const { clock, owner, player } = await timed();
    for (const [round, lapses] of [true, true, false, true, true].entries()) {
      await owner.shoot(`I${round + 1}`);
      if (lapses) await clock.advance(15 * SECOND);
      else {
        const { map } = (await player.status()).owner;
        await player.post('shoot', { x: 8, y: map.findIndex((row) => row[8] === 0) });
      }
    }
    await owner.shoot('I6');
    expect(await owner.status()).toMatchObject({ round: 6, phase: 'PLAYER' });
    await clock.advance(15 * SECOND);
    expect(await owner.status()).toMatchObject({ phase: 'FINISHED', winner: 'owner', ending: 'timeout' });
  });

  it('abandons a game in which both do', async () => {
    const { clock, owner } = await timed();
    for (let lapse = 0; lapse < 3; lapse++) await clock.advance(15 * SECOND);
    expect(await owner.status()).toMatchObject({ round: 3, winner: '', ending: 'abandoned' });
  });

  it('is off unless asked for, and takes only the listed lengths', async () => {
    const { clock, server, owner } = await timed({ public: true });
    await clock.advance(DAY - 1);
    expect(await owner.status()).toMatchObject({ round: 1, phase: 'BOTH', timer: 0, secondsLeft: null });
    expect((await server.post('/games', { name: 'Ada', timer: 20 })).body.error).toContain('0, 15, 30, 60, 120');
  });

  it('gives five minutes for placing, and then reopens the seat or cancels', async () => {
    const clock = new ManualClock();
    const server = await testServer({}, clock);
    const [ready, unready] = [await server.create({ timer: 15 }), await server.create({ timer: 15 })];
    const solo = await server.create({ timer: 15, computer: 'cadet' });
    await ready.place();
    await clock.advance(60 * MINUTE);
    expect((await solo.status()).ending).toBeNull();
    const late = await server.join(ready);
    await (await server.join(unready)).place();
    await clock.advance(5 * MINUTE);
    expect(await ready.status()).toMatchObject({ phase: 'NOTREADY_WITH_MAP', player: null });
    expect((await late.status()).code).toBe('no_such_session');
    expect(await unready.status()).toMatchObject({ winner: '', ending: 'cancelled' });
  });
});

describe('the sweep', () => {
  const endingOf = async (server, { game }) => {
    const { body } = await server.get(`/games/${game}`);
    return body.code ?? body.ending;
  };

  it('ends games never begun after a day, and idle ones after a week, and keeps finished ones', async () => {
    const { clock, server, owner: idle } = await timed({});
    await idle.shoot('I9');
    const waiting = await server.create();
    const finished = await server.battle();
    await ownerWins(finished);
    const endings = () =>
      Promise.all([waiting, idle, finished.owner].map((credentials) => endingOf(server, credentials)));

    await clock.advance(DAY - MINUTE);
    expect(await endings()).toEqual([null, null, 'sunk']);
    await clock.advance(MINUTE);
    expect(await endings()).toEqual(['cancelled', null, 'sunk']);
    await clock.advance(6 * DAY);
    expect(await endings()).toEqual(['no_such_game', 'abandoned', 'sunk']);
    await clock.advance(400 * DAY);
    expect(await endings()).toEqual(['no_such_game', 'abandoned', 'sunk']);
  });

  it('removes finished games after the host’s retention time, and keeps their statistics', async () => {
    const { clock, server, owner, player } = await timed({ rules: SMALL, ships: SHIPS }, { RETENTION_DAYS: '30' });
    await ownerWins({ owner, player });
    const { socket } = await owner.connect();
    await clock.advance(30 * DAY - MINUTE);
    expect(await endingOf(server, owner)).toBe('sunk');
    await clock.advance(2 * MINUTE);
    expect(await endingOf(server, owner)).toBe('no_such_game');
    await until(() => expect(socket.connected).toBe(false));
    expect((await server.get('/stats/rulesets')).body.at(-1).fleets).toBe(2);
  });
});
