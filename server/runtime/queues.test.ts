import { expect, it } from 'vitest';
import { FairQueue } from './queues';

it('lets those who wait take turns, and frees the place of a job that fails', async () => {
  const share = new FairQueue(1, Date.now);
  const order = [];
  const run = (job) =>
    share.run(job[0], async () => {
      order.push(job);
      throw new Error(job);
    });
  await Promise.allSettled(['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'].map(run));
  await Promise.allSettled([run('d1')]);
  expect(order.join(' ')).toBe('a1 a2 b1 c1 a3 b2 a4 d1');
});
