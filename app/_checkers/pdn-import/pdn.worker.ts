import { expose } from 'comlink';
import { Collection, type GameFilter } from '@/lib/checkers/pdn/collection';
import { type FileFault, readGames, textOfFile } from '@/lib/checkers/pdn/read';
import type { Position } from '@/lib/checkers/position';
import type { VariantId } from '@/lib/checkers/variants';

const PROGRESS_MS = 200;

const collection = new Collection();

const reader = {
  async read(file: Blob, variant: VariantId, onProgress: (games: number) => void): Promise<FileFault | null> {
    const read = textOfFile(new Uint8Array(await file.arrayBuffer()));
    if ('fault' in read) return read.fault;
    let told = performance.now();
    for (const game of readGames(read.text, variant)) {
      collection.add(game);
      if (performance.now() - told < PROGRESS_MS) continue;
      told = performance.now();
      onProgress(collection.size);
    }
    return collection.size === 0 ? 'no_games' : null;
  },
  counts: () => ({ ...collection.counts, suggestion: collection.suggestion }),
  find: (search: GameFilter) => collection.find(search),
  continuations: (position: Position) => collection.continuationsFrom(position),
  open: (number: number) => collection.open(number),
};

export type PdnReader = typeof reader;
expose(reader);
