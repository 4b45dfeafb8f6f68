import { useCallback, useSyncExternalStore } from 'react';
import { useRoom } from './room-context';

/**
 * The steps of `step` milliseconds that are left until a time on the server's clock, rounded up: 0 once it has come.
 * It goes by the page's stopwatch, so the device's clock may be as wrong as it likes, and wakes only when the number changes.
 */
function useStepsUntil(time: number | null, step: number): number | null {
  const offset = useRoom(({ clockOffset }) => clockOffset);
  const subscribe = useCallback(
    (changed: () => void) => {
      let timeout: ReturnType<typeof setTimeout> | undefined;
      function wait(): void {
        const left = time === null ? 0 : time - offset - performance.now();
        changed();
        if (left > 0) timeout = setTimeout(wait, Math.ceil(left % step));
      }
      wait();
      return () => clearTimeout(timeout);
    },
    [time, offset, step],
  );
  return useSyncExternalStore(subscribe, () =>
    time === null ? null : Math.max(0, Math.ceil((time - offset - performance.now()) / step)),
  );
}

export function useSecondsUntil(time: number | null): number | null {
  return useStepsUntil(time, 1_000);
}

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export function useHasCome(time: number | null): boolean {
  return useStepsUntil(time, LONGEST_TIMEOUT_MS) === 0;
}
