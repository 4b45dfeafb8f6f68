import { useEffect } from 'react';
import { onDemand } from '../../_browser/worker';
import type { EngineTasks } from './engine.worker';
import { fetchEndgames } from './files';

/** Once `isWanted`, has the browser keep the endgame tables, for when the server cannot be reached. */
export function useKeptEndgames(isWanted: boolean): void {
  useEffect(() => {
    // It is tried again with the next game.
    if (isWanted && 'caches' in window) fetchEndgames().catch(() => undefined);
  }, [isWanted]);
}

export const inEngine = onDemand<EngineTasks>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
);
