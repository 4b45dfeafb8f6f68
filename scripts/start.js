import { existsSync } from 'node:fs';
import { endWithNpm } from './parent.js';

endWithNpm();
// An installed package comes built, and without the sources.
if (existsSync(new URL('../server', import.meta.url))) {
  const { buildIfStale, installIfStale } = await import('./steps.js');
  installIfStale();
  await buildIfStale();
}
await import(new URL('../dist/wardroom.js', import.meta.url).href);
