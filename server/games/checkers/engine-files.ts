import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import endgamesFile from '@/lib/checkers/bots/endgames.bin';
import { EndgameTables } from '@/lib/checkers/bots/endgames';
import searchFile from '@/lib/checkers/bots/generated/search.bin';
import type { EngineCode } from '@/lib/checkers/bots/search';
import brazilianFile from '@/lib/checkers/bots/weights/brazilian.bin';
import englishFile from '@/lib/checkers/bots/weights/english.bin';
import russianFile from '@/lib/checkers/bots/weights/russian.bin';

/** The bundler copies each file, and gives its path from the bundle. */
export function bundledFile(path: string): Buffer<ArrayBuffer> {
  return readFileSync(new URL(path, import.meta.url));
}

export function readEngineCode(): EngineCode {
  return {
    module: new WebAssembly.Module(bundledFile(searchFile)),
    weights: {
      english: bundledFile(englishFile),
      russian: bundledFile(russianFile),
      brazilian: bundledFile(brazilianFile),
    },
  };
}

export function readEndgames(): EndgameTables {
  return new EndgameTables(gunzipSync(bundledFile(endgamesFile)));
}
