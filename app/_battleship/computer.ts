import { onDemand } from '../_browser/worker';
import type { BattleshipTasks } from './computer.worker';

const start = (): Worker => new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' });

export const inWorker = onDemand<BattleshipTasks>(start);
/** Scoring a long game takes seconds, and must not hold up the next one. */
export const inScoringWorker = onDemand<BattleshipTasks>(start);
