import { proxy, type Remote, wrap } from 'comlink';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import * as v from 'valibot';
import type { GameFilter } from '@/lib/checkers/pdn/collection';
import type { FileFault } from '@/lib/checkers/pdn/read';
import { type GameRecord, MAX_PDN_BYTES } from '@/lib/checkers/pdn/record';
import { VARIANT_IDS, type VariantId } from '@/lib/checkers/variants';
import { persisted } from '../../_browser/persisted';
import { newToken } from '../../_browser/seats';
import { useUsualVariant } from '../preferences';
import type { PdnReader } from './pdn.worker';

export const GAMES_AT_A_TIME = 50;
const EVERYTHING: GameFilter = { words: '', onlyBad: false, most: GAMES_AT_A_TIME };

const kept = persisted(
  'collection',
  'tab',
  v.looseObject({
    file: v.fallback(v.nullable(v.number()), null),
    variant: v.fallback(v.nullable(v.picklist(VARIANT_IDS)), null),
    search: v.fallback(v.object({ words: v.string(), onlyBad: v.boolean(), most: v.number() }), EVERYTHING),
    current: v.fallback(v.number(), 0),
  }),
);

const keptFiles = (): Promise<typeof import('./kept-files')> => import('./kept-files');

export interface LoadedPdn {
  /** Different for each reading of a file. */
  readonly id: string;
  readonly reader: Remote<PdnReader>;
  readonly games: number;
  readonly bad: number;
  readonly warned: number;
  readonly suggestion: VariantId | undefined;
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
  /** The number of the game that was picked last. */
  readonly current: number;
  readonly pick: (number: number) => Promise<GameRecord | undefined>;
  /** By which games that name none are read. Changing it reads the file again. */
  readonly variant: VariantId;
  readonly setVariant: (variant: VariantId) => Promise<GameRecord | undefined>;
  /** Gives the game, where the file holds just one and it is sound. */
  readonly read: (file: Blob) => Promise<GameRecord | undefined>;
}

/** The file that was opened last. A worker reads and holds it, so that the page never waits. After a reload it is read again once it `isWanted`. */
export function usePdnFile(isWanted: boolean): PdnFile {
  const [state, setState] = useState<PdnFileState>({ is: 'empty' });
  const [usualVariant] = useUsualVariant();
  const { search, current, variant: chosen } = kept.use();
  const variant = chosen ?? usualVariant;
  const reading = useRef<{ readonly file: Blob; readonly worker: Worker }>(null);
  useEffect(() => () => reading.current?.worker.terminate(), []);

  async function readAs(file: Blob, rules: VariantId): Promise<GameRecord | undefined> {
    reading.current?.worker.terminate();
    setState({ is: 'reading', games: 0 });
    const worker = new Worker(new URL('./pdn.worker.ts', import.meta.url), { type: 'module' });
    reading.current = { file, worker };
    worker.onerror = () => setState({ is: 'refused', fault: 'unreadable' });
    const reader = wrap<PdnReader>(worker);
    const onProgress = (games: number): void => setState((now) => (now.is === 'reading' ? { ...now, games } : now));
    const fault = await reader.read(file, rules, proxy(onProgress)).catch(() => 'unreadable' as const);
    if (fault) return void setState({ is: 'refused', fault });
    const counts = await reader.counts();
    setState({ is: 'read', id: newToken(), reader, ...counts });
    return counts.games === 1 ? reader.open(1) : undefined;
  }

  async function read(file: Blob): Promise<GameRecord | undefined> {
    if (file.size > MAX_PDN_BYTES) {
      reading.current?.worker.terminate();
      reading.current = null;
      kept.update(() => ({ file: null }));
      return void setState({ is: 'refused', fault: 'too_large' });
    }
    kept.update(() => ({ file: null, variant, search: EVERYTHING, current: 0 }));
    keptFiles()
      .then(({ keepFile }) => keepFile(file))
      .then((key) => reading.current?.file === file && kept.update(() => ({ file: key })))
      // A browser that stores nothing still has it until the page is closed.
      .catch(() => undefined);
    return readAs(file, variant);
  }

  const restore = useEffectEvent(async () => {
    const key = kept.get().file;
    const file = key !== null && !reading.current && (await (await keptFiles()).keptFile(key));
    if (file && !reading.current) await readAs(file, variant);
  });
  useEffect(() => void (isWanted && restore().catch(() => undefined)), [isWanted]);

  return {
    ...{ state, read, search, current, variant },
    setSearch: (changed) => kept.update(() => ({ search: changed })),
    async pick(number) {
      kept.update(() => ({ current: number }));
      return state.is === 'read' ? state.reader.open(number) : undefined;
    },
    async setVariant(rules) {
      kept.update(() => ({ variant: rules }));
      return reading.current ? readAs(reading.current.file, rules) : undefined;
    },
  };
}
