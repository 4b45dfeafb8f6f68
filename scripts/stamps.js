import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

// A stamp is a hash of a step's inputs, left beside its output, so that the step runs again only when they change.

/** @typedef {{ file: string, inputs: string[] }} Stamp */

/** @type {Stamp} */
export const INSTALL = { file: 'node_modules/.wardroom-stamp', inputs: ['package-lock.json'] };

/** @type {Stamp} */
export const BUILD = {
  file: 'dist/.wardroom-stamp',
  inputs: [
    'app',
    'lib',
    'server',
    'prisma',
    'public',
    'scripts',
    'presets.json',
    'package.json',
    'package-lock.json',
    'next.config.js',
  ],
};

const NOT_AN_INPUT = /\.(test|cluster)\.ts$|^(testing|generated)$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_AN_INPUT.test(name));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/**
 * @param {Stamp} stamp
 * @returns {string}
 */
export function fingerprint({ inputs }) {
  // A native module is compiled for one version of Node.js.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * @param {Stamp} stamp
 * @returns {boolean}
 */
export function isCurrent(stamp) {
  const file = join(ROOT, stamp.file);
  return existsSync(file) && readFileSync(file, 'utf8') === fingerprint(stamp);
}

/**
 * @param {Stamp} stamp
 * @param {string} [inputsAsUsed]
 * @returns {void}
 */
export function record(stamp, inputsAsUsed = fingerprint(stamp)) {
  writeFileSync(join(ROOT, stamp.file), inputsAsUsed);
}
