import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { ROOT, run } from './run.js';

// Builds the pages as files. Those that are the same in every language go in shared/, and the others in a folder for each language.

const EXPORT = join(ROOT, 'out');
const TRANSLATED = /\.(html|txt|webmanifest)$/;
const COMPRESSIBLE = /\.(html|js|css|svg|txt|webmanifest)$/;
/** Pieces of pages, which only prefetching would ask for. */
const PREFETCHED = /__next\.[^/\\]*$/;
/** Error pages, the host's page, the sources of workers, fonts for scripts that no translation is written in, and endgame tables. */
const NEEDLESS_OFFLINE = /^\/(404|_not-found|admin)\b|\.ts$|\/endgames\.|-(arabic|hebrew|vietnamese|ext)-/;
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
 * @param {string} target
 * @param {Uint8Array} content
 * @returns {Promise<void>}
 */
async function writeCompressed(target, content) {
  mkdirSync(dirname(target), { recursive: true });
  if (!COMPRESSIBLE.test(target)) return writeFileSync(target, content);
  writeFileSync(`${target}.gzip`, await promisify(gzip)(content, { level: 9 }));
  // The server holds each form in memory, and for a page and its data a second one would save little.
  if (TRANSLATED.test(target)) return;
  writeFileSync(`${target}.br`, await promisify(brotliCompress)(content, BROTLI));
}

/**
 * It lists the files that were just exported.
 * @param {string} build
 * @param {string} locale
 * @returns {Promise<Uint8Array>}
 */
async function serviceWorkerFor(build, locale) {
  const paths = exportedFiles()
    .map((file) => `/${file.replaceAll(sep, '/')}`)
    .filter((path) => !NEEDLESS_OFFLINE.test(path));
  const shared = paths.filter((path) => !TRANSLATED.test(path));
  const values = {
    BUILD: build,
    LOCALE: locale,
    // A file under /_next is named by its contents, so a later build need not fetch it again.
    SHARED: shared.map((url) => ({ url, revision: url.startsWith('/_next/') ? null : build })),
    TRANSLATED: paths.filter((path) => TRANSLATED.test(path)),
    'process.env.NODE_ENV': 'production',
  };
  const esbuild = await import('esbuild');
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ['app/_offline/service-worker.ts'],
    define: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    minify: true,
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

/**
 * @param {string} folder
 * @param {string} build An id that changes whenever the sources do.
 * @returns {Promise<void>}
 */
export async function buildSite(folder, build) {
  const locales = readdirSync(join(ROOT, 'lib/messages')).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
  rmSync(folder, { recursive: true, force: true });
  for (const locale of locales) {
    // The code is compiled with the first language, and shared by all.
    const isFirst = locale === locales[0];
    const mode = isFirst ? '' : ' --experimental-build-mode generate';
    run(`npx --no -- next build${mode}`, { NODE_ENV: 'production', WARDROOM_LOCALE: locale, WARDROOM_BUILD: build });
    const files = exportedFiles().filter((file) => isFirst || TRANSLATED.test(file));
    await Promise.all(
      files.map((file) =>
        writeCompressed(
          join(folder, TRANSLATED.test(file) ? locale : 'shared', file),
          readFileSync(join(EXPORT, file)),
        ),
      ),
    );
    await writeCompressed(join(folder, locale, 'service-worker.js'), await serviceWorkerFor(build, locale));
  }
  writeFileSync(join(folder, 'build'), build);
  rmSync(EXPORT, { recursive: true });
}
