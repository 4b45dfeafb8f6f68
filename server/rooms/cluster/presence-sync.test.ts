import { EventEmitter } from 'node:events';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { Jobs } from '../../runtime/jobs';
import { ManualClock, SECOND } from '../../testing/manual-clock';
import { until } from '../../testing/test-server';
import { Presence } from '../presence';
import { syncPresence } from './presence-sync';

/** Processes on a wire that can be cut. */
function wired() {
  const clock = new ManualClock();
  const wire = Object.assign(new EventEmitter(), { isCut: false, longest: 0 });
  function start() {
    const jobs = new Jobs(clock, pino({ enabled: false }));
    const presence = new Presence(jobs, { healthySince: 0 });
    const send = (topic, message) => {
      wire.longest = Math.max(wire.longest, JSON.stringify(message).length);
      if (!wire.isCut) wire.emit(topic, presence, message);
    };
    syncPresence(
      { send, listen: (topic, hear) => wire.on(topic, (sender, message) => sender !== presence && hear(message)) },
      presence,
      jobs,
      () => undefined,
    );
    return presence;
  }
  return { clock, wire, start };
}

it('mends what it missed while the wire was cut, in messages that PostgreSQL passes on in order', async () => {
  const { clock, wire, start } = wired();
  const [one, other] = [start(), start()];
  const game = (number) => String(number).padStart(14, '0');
  const leave = one.connected(game(0), 'owner');
  await until(() => expect(other.has(game(0), 'owner')).toBe(true));

  wire.isCut = true;
  leave();
  for (const number of range(1_000)) one.connected(game(number), 'guest:199');
  await new Promise(setImmediate);
  wire.isCut = false;
  await clock.advance(SECOND);
  await until(() => expect(other.has(game(0), 'owner')).toBe(false));
  expect(range(1_000).filter((number) => !other.has(game(number), 'guest:199'))).toEqual([]);
  expect(wire.longest).toBeLessThan(7_500);
});
