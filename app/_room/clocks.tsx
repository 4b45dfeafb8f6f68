import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { clockText, roundedSpan } from '@/lib/room/time-control';
import { bySeat, type BySeat, opponentOf } from '@/lib/seat';
import { useStepsLeft } from '../_browser/stopwatch';
import { type ClockFace, ClockPair } from '../_ui/clock-face';
import { useOccupantName } from '../_ui/player-name';
import { useView } from './connection';
import { useStopwatchTime } from './server-time';

// The time of a game in play: its clocks, or what is left until its deadline.

const URGENT_SECONDS = 10;
const HOUR_MINUTES = 60;
const DAY_MINUTES = 24 * HOUR_MINUTES;

/** Null for a game without a clock. */
export function useClocks(): BySeat<ComponentProps<typeof ClockFace>> | null {
  const { clock, clocks, awaiting, since, seats, you } = useView();
  const nameOf = useOccupantName();
  const startedAt = useStopwatchTime(clocks?.isRunning ? since : null);
  if (!clock || !clocks) return null;
  return bySeat((seat) => ({
    setting: clock,
    left: clocks.remaining[seat],
    startedAt: awaiting.includes(seat) ? startedAt : null,
    name: seat === you ? undefined : nameOf(seats[seat]) || '…',
    sounds: seat === you,
  }));
}

function Countdown({ deadline, isYours }: { deadline: number; isYours: boolean }): ReactNode {
  const t = useTranslations('room');
  const allowed = Math.ceil((deadline - useView().since) / 1_000);
  const seconds = Math.min(allowed, useStepsLeft(useStopwatchTime(deadline), 1_000) ?? 0);
  return (
    <span
      role="timer"
      aria-label={t('timeLeft')}
      className={clsx(
        'shrink-0 rounded-md px-1.5 font-semibold roomy:px-2.5 roomy:text-2xl',
        !isYours ? 'text-muted' : seconds <= URGENT_SECONDS && 'bg-damage text-paper',
      )}
    >
      {clockText(seconds)}
    </span>
  );
}

function DaysLeft({ deadline, isYours }: { deadline: number; isYours: boolean }): ReactNode {
  const t = useTranslations();
  const minutes = useStepsLeft(useStopwatchTime(deadline), 60_000) ?? 0;
  const [days, hours] = [Math.floor(minutes / DAY_MINUTES), Math.floor((minutes % DAY_MINUTES) / HOUR_MINUTES)];
  const parts = [
    days > 0 && t('time.short', { count: days, unit: 'day' }),
    hours > 0 && t('time.short', { count: hours, unit: 'hour' }),
    minutes < HOUR_MINUTES && t('time.short', { count: minutes, unit: 'minute' }),
  ];
  return (
    <span
      role="timer"
      aria-label={t('room.timeLeft')}
      title={t('time.left', roundedSpan(minutes * 60_000))}
      className={clsx(
        'flex shrink-0 flex-col items-end px-1 text-xs roomy:flex-row roomy:gap-1 roomy:text-base',
        isYours && minutes < 5 * HOUR_MINUTES ? 'font-semibold text-damage' : 'text-muted',
      )}
    >
      {parts.map((part) => part && <span key={part}>{part}</span>)}
    </span>
  );
}

/** For the end of the status bar. `hasOwnClocks`: the game shows its clocks elsewhere. */
export function TimeLeft({ hasOwnClocks }: { hasOwnClocks: boolean }): ReactNode {
  const { deadline, days, clocks, awaiting, you, round } = useView();
  const faces = useClocks();
  const isYours = awaiting.some((seat) => seat === you);
  if (deadline !== null && !clocks?.isRunning)
    return days ? (
      <DaysLeft deadline={deadline} isYours={isYours} />
    ) : (
      <Countdown deadline={deadline} isYours={isYours} />
    );
  const near = you === 'guest' ? 'owner' : you;
  return faces && round > 0 && !hasOwnClocks && <ClockPair sides={[faces[opponentOf(near)], faces[near]]} />;
}
