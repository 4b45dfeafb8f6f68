import { expect, it, onTestFinished } from 'vitest';
import { range } from '@/lib/arrays';
import { databaseUrlFor, query } from '../testing/databases';
import { faultyProxy } from '../testing/faulty-proxy';
import { ROOT, temporaryFolder } from '../testing/folders';
import { until } from '../testing/test-server';
import { Store } from './store';

async function openBus(url) {
  const store = await Store.open({ databaseUrl: url }, ROOT);
  onTestFinished(() => store.close());
  const heard = [];
  store.bus.listen('topic', (message) => heard.push(message));
  return { heard, send: (message) => store.bus.send('topic', message) };
}

async function untilHeard(sender, hearer, message) {
  await until(() => {
    sender.send(message);
    expect(hearer.heard).toContain(message);
  });
}

it('carries messages to the others in order, and passes over one that is not a Wardroom’s', async () => {
  const url = await databaseUrlFor(temporaryFolder());
  const [one, other] = [await openBus(url), await openBus(url)];
  await untilHeard(one, other, 'hello');
  await query(url, "NOTIFY wardroom, 'not JSON'");
  for (const number of range(100)) one.send(number);
  await until(() => expect(other.heard.filter((message) => message !== 'hello')).toEqual(range(100)));
  expect(one.heard).toEqual([]);
});

it('listens again after its connection has gone silent', async () => {
  const url = await databaseUrlFor(temporaryFolder());
  let listens = 0;
  // The second is the first heartbeat.
  const proxy = await faultyProxy(url, (step) =>
    step === 'listen' && ++listens === 2 ? { kind: 'half-open' } : undefined,
  );
  const [one, other] = [await openBus(url), await openBus(proxy.url)];
  onTestFinished(proxy.close);
  await until(() => expect(listens).toBeGreaterThanOrEqual(2));
  await untilHeard(one, other, 'still there');
});
