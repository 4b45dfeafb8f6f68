import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useRoom } from './room-context';
import { useSecondsUntil } from './server-time';

const URGENT_SECONDS = 10;

export function Countdown({ isYours }: { isYours: boolean }): ReactNode {
  const t = useTranslations('room');
  const seconds = useSecondsUntil(useRoom(({ view }) => view?.deadline ?? null));
  if (seconds === null) return null;
  return (
    <span
      role="timer"
      aria-label={t('timeLeft')}
      className={clsx(
        'shrink-0 rounded-md px-1.5 font-semibold roomy:px-2.5 roomy:text-2xl',
        !isYours ? 'text-muted' : seconds <= URGENT_SECONDS && 'bg-damage text-paper',
      )}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
