import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import type { ClockSetting } from '@/lib/room/events';
import { clockText } from '@/lib/room/time-control';
import { playSound, SOUNDS } from '../_browser/sound';
import { useIsPast, useStepsLeft } from '../_browser/stopwatch';

/** An eighth of the time at the start, within these. */
const LOW_SECONDS = { least: 10, most: 30 };

export interface ClockReading {
  readonly setting: Pick<ClockSetting, 'initial'>;
  /** In milliseconds, as it was when the clock last started or stopped. */
  readonly left: number;
  /** By `performance.now()`. Left out while it stands still. */
  readonly startedAt?: number | null | undefined;
}

interface Props extends ClockReading {
  /** Whose it is. Left out for the reader's own. */
  readonly name?: string | undefined;
  /** Whether a sound warns that it is getting low. */
  readonly sounds?: boolean;
  readonly className?: string;
}

function useWarningSound(isDue: boolean, isRunning: boolean): void {
  const hasSounded = useRef(false);
  useEffect(() => {
    if (!isDue || !isRunning || hasSounded.current) return;
    hasSounded.current = true;
    playSound(SOUNDS.lowTime);
  }, [isDue, isRunning]);
}

/** One side's clock. When it is low it turns red, and shows tenths. */
export function ClockFace({ setting, left, startedAt = null, name, sounds = false, className }: Props): ReactNode {
  const t = useTranslations('time');
  const lowMs = 1_000 * Math.max(LOW_SECONDS.least, Math.min(LOW_SECONDS.most, setting.initial / 8));
  const endsAt = startedAt === null ? null : startedAt + left;
  const isLow = useIsPast(endsAt === null ? null : endsAt - lowMs) || left < lowMs;
  const step = isLow ? 100 : 1_000;
  // After an outage a clock starts a moment from now, and must not show more meanwhile.
  const shown = step * Math.min(Math.ceil(left / step), useStepsLeft(endsAt, step) ?? Infinity);
  const isRunning = endsAt !== null;
  useWarningSound(sounds && isLow, isRunning);
  return (
    <span
      role="timer"
      aria-label={name === undefined ? t('yourClock') : t('clockOf', { name })}
      data-running={isRunning}
      data-low={isLow}
      className={clsx(
        'shrink-0 rounded px-1 text-end whitespace-nowrap tabular-nums',
        isRunning ? 'font-bold' : 'font-medium',
        isRunning ? (isLow ? 'bg-damage text-paper' : 'bg-ink text-paper') : isLow ? 'text-damage' : 'text-muted',
        className,
      )}
    >
      {clockText(Math.floor(shown / 1_000))}
      {isLow && <span className="text-[0.8em]">.{(shown % 1_000) / 100}</span>}
    </span>
  );
}

/** Two clocks, one above the other, as small as a status bar. */
export function ClockPair({ sides }: { sides: readonly Props[] }): ReactNode {
  const t = useTranslations('room');
  return (
    <div className="grid shrink-0 grid-cols-[auto_auto] items-center gap-x-0.5 gap-y-0.5 roomy:gap-x-2">
      {sides.map((side, row) => (
        <div key={row} className="contents">
          <bdi
            aria-hidden
            className="max-w-7 truncate text-end text-[0.6875rem] text-muted roomy:max-w-32 roomy:text-sm"
          >
            {side.name ?? t('you')}
          </bdi>
          <ClockFace {...side} className="min-w-13 leading-5.5 roomy:min-w-20 roomy:text-xl roomy:leading-7" />
        </div>
      ))}
    </div>
  );
}
