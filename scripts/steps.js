import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';
import { BUILD, fingerprint, INSTALL, isCurrent, record } from './stamps.js';

// This runs on a fresh clone, so it imports no package until it has installed them.

/** @returns {void} */
export function installIfStale() {
  if (isCurrent(INSTALL)) return;
  console.log('Installing dependencies...');
  run('npm ci --include=dev --no-audit --no-fund');
}

/** @returns {void} */
export function generateDatabaseClient() {
  // Generating never runs the schema engine, but downloads it unless this names a file that exists.
  run('npx --no -- prisma generate --no-hints', { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath });
}

/**
 * @param {string} folder
 * @returns {import('esbuild').BuildOptions}
 */
export function serverBundle(folder) {
  return {
    absWorkingDir: ROOT,
    entryPoints: { wardroom: 'server/wardroom.ts', tasks: 'server/workers/tasks.ts' },
    outdir: folder,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'warning',
  };
}

/** @returns {Promise<void>} */
export async function build() {
  const inputs = fingerprint(BUILD);
  generateDatabaseClient();
  const esbuild = await import('esbuild');
  await esbuild.build(serverBundle('dist'));
  run('npx --no -- next build', { NODE_ENV: 'production' });
  record(BUILD, inputs);
}

/** @returns {Promise<void>} */
export async function buildIfStale() {
  if (!isCurrent(BUILD) || !existsSync(join(ROOT, 'dist/wardroom.js'))) await build();
}
