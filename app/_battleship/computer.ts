import { onDemand } from '../_browser/worker';
import type { BattleshipTasks } from './computer.worker';

export const inWorker = onDemand<BattleshipTasks>(
  () => new Worker(new URL('./computer.worker.ts', import.meta.url), { type: 'module' }),
);
