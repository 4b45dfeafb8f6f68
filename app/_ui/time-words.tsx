import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameKind } from '@/lib/games';
import { clockName, type GivenTime } from '@/lib/room/time-control';

/** A time control in a few words. Empty for none. */
export function useTimeName(kind: GameKind, { timer, clock, days }: GivenTime): string {
  const t = useTranslations();
  if (clock) return t('time.clock', { clock: clockName(clock) });
  if (days) return t('time.days', { days });
  return timer ? t(`games.${kind}.timer`, { seconds: timer }) : '';
}

/** How a time control works, and how it can cost a game. */
export function TimeRule({ kind, time: { timer, clock, days } }: { kind: GameKind; time: GivenTime }): ReactNode {
  const t = useTranslations();
  if (days) return t('time.rules.days', { days });
  if (!clock) return timer ? t(`games.${kind}.timerRule`, { seconds: timer }) : t('time.rules.none');
  const { initial, increment } = clock;
  const span = initial % 60 === 0 ? { count: initial / 60, unit: 'minute' } : { count: initial, unit: 'second' };
  return t('time.rules.clock', { time: t('time.short', span), increment });
}
