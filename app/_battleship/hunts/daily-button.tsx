'use client';

import { CalendarDays, ChevronRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { localDateAt } from '@/lib/calendar';
import { Link } from '../../_ui/link';
import { ProblemLine } from '../../_ui/notices';
import { useHunting, useOwnDays, useToday } from './starting';

const LOOK = 'button min-h-11 justify-start gap-2 rounded-xl px-3 text-start';

/** For the front page: one tap to today's hunt, and once that is over to its results. */
export function DailyButton(): ReactNode {
  const t = useTranslations();
  const hunting = useHunting();
  const { streak = 0, days } = useOwnDays() ?? {};
  const today = useToday();
  const attempt = days?.[today ?? ''];
  const state = hunting.busy
    ? t('menu.starting')
    : attempt?.shots
      ? `✓ ${t('end.length.shots', { count: attempt.shots })}`
      : attempt
        ? t(attempt.isOver ? 'hunt.givenUp' : 'hunt.underWay')
        : streak > 0
          ? t('daily.streak', { days: streak })
          : t('daily.teaser');
  const face = (
    <>
      <CalendarDays />
      <span className="shrink-0 font-semibold">{t('levels.daily')}</span>{' '}
      <span className="grow text-end text-sm leading-4 font-normal text-muted">{state}</span>
      <ChevronRight className="max-[359px]:hidden" />
    </>
  );
  return (
    <>
      {attempt?.isOver ? (
        <Link href="/daily" className={LOOK}>
          {face}
        </Link>
      ) : (
        <button className={LOOK} onClick={() => hunting.run({ id: localDateAt(Date.now()), isDaily: true })}>
          {face}
        </button>
      )}
      <ProblemLine problem={hunting.problem} />
    </>
  );
}
