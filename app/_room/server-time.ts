import { useEffect, useEffectEvent } from 'react';
import { useIsPast, useStepsLeft } from '../_browser/stopwatch';
import { useRoom } from './connection';

/** A time on the server's clock, by the page's stopwatch. So the device's own clock may be as wrong as it likes. */
export function useStopwatchTime(time: number | null): number | null {
  const offset = useRoom(({ clockOffset }) => clockOffset);
  return time === null ? null : time - offset;
}

/** Whole steps since a time on the server's clock. */
export function useStepsSince(time: number | null, step: number): number {
  return Math.max(0, -(useStepsLeft(useStopwatchTime(time), step, -Infinity) ?? 0));
}

export function useHasCome(time: number | null): boolean {
  return useIsPast(useStopwatchTime(time));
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
