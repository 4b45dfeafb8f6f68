import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import manifest from '@/package.json' with { type: 'json' };

/** The flags that `npm start` gives Node.js. */
export const START_FLAGS: readonly string[] = manifest.scripts.start.split(' ').filter((word) => word.startsWith('--'));

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
