import { useCallback, useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { useRoom } from './connection';

/**
 * The steps of `step` milliseconds that are left until a time on the server's clock, rounded up: 0 once it has come,
 * and then on down to `fewest`. It goes by the page's stopwatch, so the device's clock may be as wrong as it likes,
 * and wakes only when the number changes.
 */
function useStepsUntil(time: number | null, step: number, fewest = 0): number | null {
  const offset = useRoom(({ clockOffset }) => clockOffset);
  const subscribe = useCallback(
    (changed: () => void) => {
      let timeout: ReturnType<typeof setTimeout> | undefined;
      function wait(): void {
        if (time === null) return;
        const left = time - offset - performance.now();
        const steps = Math.ceil(left / step);
        changed();
        if (steps > fewest) timeout = setTimeout(wait, Math.ceil(left - (steps - 1) * step));
      }
      wait();
      return () => clearTimeout(timeout);
    },
    [time, offset, step, fewest],
  );
  return useSyncExternalStore(subscribe, () =>
    time === null ? null : Math.max(fewest, Math.ceil((time - offset - performance.now()) / step)),
  );
}

export function useSecondsUntil(time: number | null): number | null {
  return useStepsUntil(time, 1_000);
}

/** Whole steps since a time on the server's clock. */
export function useStepsSince(time: number | null, step: number): number {
  return Math.max(0, -(useStepsUntil(time, step, -Infinity) ?? 0));
}

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export function useHasCome(time: number | null): boolean {
  return useStepsUntil(time, MAX_TIMEOUT_MS) === 0;
}

/** Enough for a move to reach the server. */
const LAST_MOMENT_MS = 1_000;

export function useLastMoment(deadline: number | null, act: () => void): void {
  const hasCome = useHasCome(deadline === null ? null : deadline - LAST_MOMENT_MS);
  const onCome = useEffectEvent(act);
  useEffect(() => {
    if (hasCome) onCome();
  }, [hasCome]);
}
