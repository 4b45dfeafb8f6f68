import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { ROOT, run } from './run.js';

// Builds the pages as files. Those that are the same in every language go in shared/, and the others in a folder for each language.

const EXPORT = join(ROOT, 'out');
const TRANSLATED = /\.(html|txt|webmanifest)$/;
const COMPRESSIBLE = /\.(js|css|svg|txt|webmanifest)$/;
/** Pieces of pages, which only prefetching would ask for. */
const PREFETCHED = /__next\.[^/\\]*$/;
/** The highest quality takes five times as long, and saves a twentieth. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** @returns {string[]} */
function exportedFiles() {
  const entries = readdirSync(EXPORT, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries
    .map(({ parentPath, name }) => relative(EXPORT, join(parentPath, name)))
    .filter((file) => !PREFETCHED.test(file));
}

/**
 * @param {string} file
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function copyCompressed(file, folder) {
  const [content, target] = [readFileSync(join(EXPORT, file)), join(folder, file)];
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
  if (!COMPRESSIBLE.test(file)) return;
  writeFileSync(`${target}.gzip`, await promisify(gzip)(content, { level: 9 }));
  writeFileSync(`${target}.br`, await promisify(brotliCompress)(content, BROTLI));
}

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function buildSite(folder) {
  const locales = readdirSync(join(ROOT, 'lib/messages')).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
  rmSync(folder, { recursive: true, force: true });
  for (const locale of locales) {
    // The code is compiled with the first language, and shared by all.
    const isFirst = locale === locales[0];
    const mode = isFirst ? '' : ' --experimental-build-mode generate';
    run(`npx --no -- next build${mode}`, { NODE_ENV: 'production', WARDROOM_LOCALE: locale });
    const files = exportedFiles().filter((file) => isFirst || TRANSLATED.test(file));
    await Promise.all(
      files.map((file) => copyCompressed(file, join(folder, TRANSLATED.test(file) ? locale : 'shared'))),
    );
  }
  rmSync(EXPORT, { recursive: true });
}
