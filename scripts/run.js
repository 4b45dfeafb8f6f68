import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';

export const ROOT = dirname(import.meta.dirname);

/**
 * Runs a command line in the project's folder, and ends this process if it fails.
 * @param {string} commandLine
 * @param {Record<string, string>} [environment]
 * @returns {void}
 */
export function run(commandLine, environment = {}) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', ...environment };
  const { status } = spawnSync(commandLine, { cwd: ROOT, env, shell: true, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`Failed: ${commandLine}`);
  process.exit(status ?? 1);
}
