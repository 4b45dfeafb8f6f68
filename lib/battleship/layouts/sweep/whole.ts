import type { SearchContext } from '../../../budget';
import { cellsToSweep, type Packing } from './packing';
import { sweep, type SweepObserver } from './sweep';

/** The states thin out towards the end of a sweep. */
const STILL_TO_COME = 0.3;

/** A sweep that drops no state. Null as soon as it looks like needing more than `work` states in all, or more time. */
export function exactSweep(
  packing: Packing,
  work: number,
  context: SearchContext,
  observer?: SweepObserver,
): number | null {
  let done = 0;
  return sweep(
    packing,
    ({ size }, cell) =>
      (done += size) + size * (cellsToSweep(packing) - cell) * STILL_TO_COME <= work && context.spent() < 1,
    observer,
  );
}
