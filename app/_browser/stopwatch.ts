import { useCallback, useSyncExternalStore } from 'react';

/**
 * The steps of `step` milliseconds that are left until a time by `performance.now()`, rounded up: 0 once it has come,
 * and then on down to `fewest`. It wakes only when the number changes.
 */
export function useStepsLeft(time: number | null, step: number, fewest = 0): number | null {
  const subscribe = useCallback(
    (changed: () => void) => {
      let timeout: ReturnType<typeof setTimeout> | undefined;
      function wait(): void {
        if (time === null) return;
        const left = time - performance.now();
        const steps = Math.ceil(left / step);
        changed();
        if (steps > fewest) timeout = setTimeout(wait, Math.ceil(left - (steps - 1) * step));
      }
      wait();
      return () => clearTimeout(timeout);
    },
    [time, step, fewest],
  );
  return useSyncExternalStore(subscribe, () =>
    time === null ? null : Math.max(fewest, Math.ceil((time - performance.now()) / step)),
  );
}

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export function useIsPast(time: number | null): boolean {
  return useStepsLeft(time, MAX_TIMEOUT_MS) === 0;
}
