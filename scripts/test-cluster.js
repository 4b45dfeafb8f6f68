import { run } from './run.js';
import { buildIfStale, installIfStale } from './steps.js';

installIfStale();
await buildIfStale();
run('npx --no -- vitest run --config vitest.cluster.config.ts');
