import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { range } from '@/lib/arrays';
import { FairQueue, limitPerTick } from './queues';

it('lets those who wait take turns', () => {
  const queue = new FairQueue(Date.now);
  for (const item of ['a1', 'a2', 'a3', 'b1', 'b2', 'c1']) queue.add(item[0], item);
  expect(range(queue.length).map(() => queue.take())).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  expect([queue.length, queue.take()]).toEqual([0, undefined]);
});

it('lets a crowd through a few in each turn of the event loop', async () => {
  const nextInLine = limitPerTick(2);
  const passed = [];
  for (const caller of range(5)) void nextInLine().then(() => passed.push(caller));
  for (const count of [2, 4, 5]) {
    await setImmediate();
    expect(passed).toEqual(range(count));
  }
});
