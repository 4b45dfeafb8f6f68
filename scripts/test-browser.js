import { run } from './run.js';
import { buildIfStale, installIfStale } from './steps.js';

installIfStale();
await buildIfStale();
run(`npx --no -- playwright test ${process.argv.slice(2).join(' ')}`);
