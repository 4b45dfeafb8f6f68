import { run } from './run.js';
import { buildIfStale, installIfStale } from './steps.js';

installIfStale();
await buildIfStale();
for (const check of [
  'prettier --check .',
  'eslint --max-warnings 0 .',
  'tsc',
  'knip',
  'vitest run',
  'playwright test',
]) {
  console.log(`\n> ${check}`);
  run(`npx --no -- ${check}`);
}
