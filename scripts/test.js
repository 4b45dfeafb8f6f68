import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT, run } from './run.js';
import { buildIfStale, installIfStale } from './steps.js';

/**
 * Runs checks one after another, and prints the output of any that fails.
 * @param {string[]} checks
 * @returns {Promise<void>}
 */
async function runQuietly(checks) {
  for (const check of checks) {
    try {
      await promisify(exec)(`npx --no -- ${check}`, { cwd: ROOT, maxBuffer: Infinity });
      console.log(`> ${check}: passed`);
    } catch (error) {
      const { stdout, stderr } = /** @type {{ stdout: string, stderr: string }} */ (error);
      console.error(`> ${check}: failed\n${stdout}${stderr}`);
      process.exitCode = 1;
    }
  }
}

installIfStale();
await buildIfStale();
// Each of these uses one core, and ESLint takes as long as the other three.
await Promise.all([
  runQuietly(['eslint --max-warnings 0 .']),
  runQuietly(['prettier --check .', 'tsc', 'tsc -p bench/checkers/assembly', 'knip']),
]);
if (process.exitCode) process.exit();
for (const tests of ['vitest run', 'playwright test --grep-invert "(access|process|device).spec"']) {
  console.log(`\n> ${tests}`);
  run(`npx --no -- ${tests}`);
}
