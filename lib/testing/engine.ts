import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { EndgameTables } from '../checkers/bots/endgames';
import { Engines } from '../checkers/bots/levels';
import { VARIANT_IDS } from '../checkers/variants';

const read = (name) => readFileSync(new URL(`../checkers/bots/${name}.bin`, import.meta.url));

export const code = {
  module: new WebAssembly.Module(read('generated/search')),
  weights: Object.fromEntries(VARIANT_IDS.map((variant) => [variant, read(`weights/${variant}`)])),
};
export const endgames = new EndgameTables(gunzipSync(read('endgames')));
export const engines = new Engines(code, endgames);
