import { build } from 'esbuild';
import { serverBundle } from '@/scripts/steps.js';

/** Worker threads cannot load TypeScript, so the tests give them a fresh bundle. */
export async function setup() {
  await build(serverBundle('.dev/test'));
}
