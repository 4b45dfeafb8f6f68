import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { EndgameTables } from '../checkers/bots/endgames';
import { Engines } from '../checkers/bots/levels';

const read = (name) => readFileSync(new URL(`../checkers/bots/${name}.bin`, import.meta.url));

export const code = { module: new WebAssembly.Module(read('generated/search')), weights: read('weights') };
export const endgames = new EndgameTables(gunzipSync(read('endgames')));
export const engines = new Engines(code, endgames);
