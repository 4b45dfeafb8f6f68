import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';
import { buildSite } from './site.js';
import { BUILD, fingerprint, INSTALL, isCurrent, record } from './stamps.js';

// This runs on a fresh clone, so it imports no package until it has installed them.

/** @returns {void} */
export function installIfStale() {
  if (isCurrent(INSTALL)) return;
  console.log('Installing dependencies...');
  run('npm ci --include=dev --no-audit --no-fund');
}

/** @returns {void} */
export function generateDatabaseClients() {
  // A schema names one provider. This copy is as deep in the project as the original, so its paths hold.
  const schema = readFileSync(join(ROOT, 'prisma/schema.prisma'), 'utf8');
  mkdirSync(join(ROOT, '.dev'), { recursive: true });
  writeFileSync(join(ROOT, '.dev/postgresql.prisma'), schema.replaceAll('sqlite', 'postgresql'));
  for (const file of ['prisma/schema.prisma', '.dev/postgresql.prisma']) {
    // Generating never runs the schema engine, but downloads it unless this names a file that exists.
    run(`npx --no -- prisma generate --no-hints --schema ${file}`, { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath });
  }
}

/**
 * Compiles AssemblyScript to WebAssembly, which goes in a folder `generated` beside the source's own.
 * @param {string} source
 * @returns {void}
 */
export function compileAssembly(source = 'lib/checkers/bots/assembly/search.ts') {
  const output = source.replace(/assembly\/(\w+)\.ts$/, 'generated/$1.bin');
  run(`npx --no -- asc ${source} --outFile ${output} -O3 --enable simd --runtime stub --noAssert`);
}

/**
 * Each game has a folder of its name in server/games.
 * @returns {string[]}
 */
export function gameKinds() {
  const entries = readdirSync(join(ROOT, 'server/games'), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/**
 * @param {string} folder
 * @returns {import('esbuild').BuildOptions}
 */
export function serverBundle(folder) {
  return {
    absWorkingDir: ROOT,
    entryPoints: {
      wardroom: 'server/cli.ts',
      'tasks/tournaments': 'server/tournaments/tasks.ts',
      ...Object.fromEntries(gameKinds().map((kind) => [`tasks/${kind}`, `server/games/${kind}/tasks.ts`])),
    },
    outdir: folder,
    bundle: true,
    loader: { '.bin': 'file' },
    assetNames: '[name]',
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
  // A build that is cut short must not pass for the one before it.
  rmSync(join(ROOT, BUILD.file), { force: true });
  generateDatabaseClients();
  compileAssembly();
  const esbuild = await import('esbuild');
  await esbuild.build(serverBundle('dist'));
  await buildSite(join(ROOT, 'dist/site'), inputs.slice(0, 16));
  record(BUILD, inputs);
}

/** @returns {Promise<void>} */
export async function buildIfStale() {
  if (!isCurrent(BUILD) || !existsSync(join(ROOT, 'dist/wardroom.js'))) await build();
}
