import { proxy, type Remote, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { GameFilter } from '@/lib/checkers/pdn/collection';
import type { FileFault } from '@/lib/checkers/pdn/read';
import { type GameRecord, MAX_PDN_BYTES } from '@/lib/checkers/pdn/record';
import type { PdnReader } from './pdn.worker';

export const GAMES_AT_A_TIME = 50;
const EVERYTHING: GameFilter = { words: '', onlyBad: false, most: GAMES_AT_A_TIME };

export interface LoadedPdn {
  readonly reader: Remote<PdnReader>;
  readonly games: number;
  readonly bad: number;
  readonly warned: number;
}

export type PdnFileState =
  | { readonly is: 'empty' }
  | { readonly is: 'reading'; readonly games: number }
  | { readonly is: 'refused'; readonly fault: FileFault | 'unreadable' }
  | ({ readonly is: 'read' } & LoadedPdn);

export interface PdnFile {
  readonly state: PdnFileState;
  readonly search: GameFilter;
  readonly setSearch: (search: GameFilter) => void;
  /** Gives the game, where the file holds just one and it is sound. */
  readonly read: (file: Blob) => Promise<GameRecord | undefined>;
}

/** The file that was opened last. A worker reads and holds it, so that the page never waits. */
export function usePdnFile(): PdnFile {
  const [state, setState] = useState<PdnFileState>({ is: 'empty' });
  const [search, setSearch] = useState(EVERYTHING);
  const worker = useRef<Worker>(null);
  useEffect(() => () => worker.current?.terminate(), []);

  async function read(file: Blob): Promise<GameRecord | undefined> {
    worker.current?.terminate();
    if (file.size > MAX_PDN_BYTES) return void setState({ is: 'refused', fault: 'too_large' });
    setState({ is: 'reading', games: 0 });
    setSearch(EVERYTHING);
    worker.current = new Worker(new URL('./pdn.worker.ts', import.meta.url), { type: 'module' });
    worker.current.onerror = () => setState({ is: 'refused', fault: 'unreadable' });
    const reader = wrap<PdnReader>(worker.current);
    const onProgress = (games: number): void => setState((now) => (now.is === 'reading' ? { ...now, games } : now));
    const fault = await reader.read(file, proxy(onProgress)).catch(() => 'unreadable' as const);
    if (fault) return void setState({ is: 'refused', fault });
    const counts = await reader.counts();
    setState({ is: 'read', reader, ...counts });
    return counts.games === 1 ? reader.open(1) : undefined;
  }

  return { state, read, search, setSearch };
}
