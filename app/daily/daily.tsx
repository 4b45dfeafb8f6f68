'use client';

import clsx from 'clsx';
import { EyeOff, GraduationCap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { range } from '@/lib/arrays';
import type { Battleship } from '@/lib/battleship/game';
import type { Attempt, DailyFigures, OwnDays } from '@/lib/battleship/hunts/protocol';
import { daysAfter, isDate } from '@/lib/calendar';
import { huntPathOf } from '@/lib/pages';
import type { Replay } from '@/lib/protocol/room';
import { HuntButton } from '../_battleship/hunts/hunt-button';
import { scoresIn, useDailyFigures } from '../_battleship/hunts/results';
import { ShareResult } from '../_battleship/hunts/share-result';
import { Standing } from '../_battleship/hunts/standing';
import { useOwnDays, useToday } from '../_battleship/hunts/starting';
import { RETRYABLE, useApi } from '../_browser/api';
import { useDateText } from '../_browser/dates';
import { Lengths, SectionHeading } from '../_ui/bar-charts';
import { Link } from '../_ui/link';
import { Loading, Notice, Pending, useProblemText } from '../_ui/notices';

const DAYS_SHOWN = 6;

const pathOf = (id: string): string => huntPathOf({ id, isDaily: true });

interface ResultProps {
  readonly date: string;
  readonly figures: DailyFigures;
  readonly attempt: Attempt;
  readonly streak: number | undefined;
}

function OwnResult({ date, figures, attempt, streak }: ResultProps): ReactNode {
  const t = useTranslations('hunt');
  const { data: replay } = useApi<Replay<Battleship>>(`/games/${attempt.game}/replay`, { revalidateOnFocus: false });
  const shots = attempt.shots ?? (replay?.winner === 'owner' ? replay.history.length : null);
  const hunt = { id: date, isDaily: true };
  return (
    <section className="card flex flex-col gap-2 p-3 sm:p-4">
      <h2 className="font-display text-xl font-bold">
        {shots ? t('sunkIn', { shots }) : t(replay ? 'notFinished' : 'over')}
      </h2>
      <Standing score={attempt.shots} daily={figures} streak={streak} />
      <div className="flex flex-wrap items-start gap-2">
        {shots && replay && (
          <ShareResult
            hunt={hunt}
            isScored={attempt.shots !== null}
            history={replay.history}
            admiral={figures.admiral}
          />
        )}
        {replay && <HuntButton hunt={hunt} attempt={attempt} isOpen={figures.isOpen} />}
      </div>
    </section>
  );
}

function OtherDays({
  date,
  today,
  days,
}: {
  date: string;
  today: string;
  days: OwnDays['days'] | undefined;
}): ReactNode {
  const t = useTranslations();
  const dateText = useDateText({ weekday: 'short', day: 'numeric', month: 'short' });
  const earlier = range(DAYS_SHOWN).map((index) => daysAfter(date, -1 - index));
  return (
    <section className="flex flex-col gap-2">
      <SectionHeading>{t('daily.otherDays')}</SectionHeading>
      <p className="text-sm text-muted">{t('daily.otherDaysDetail')}</p>
      <ul className="grid grid-cols-2 gap-1.5 sm:grid-cols-3">
        {[...(date === today ? [] : [today]), ...earlier.filter((one) => one !== today)].map((one) => {
          const attempt = days?.[one];
          return (
            <li key={one} className={clsx(one === today && 'col-span-full')}>
              <Link
                href={pathOf(one)}
                className="card flex h-full min-h-12 flex-col justify-center px-3 py-1 text-sm hover:border-edge"
              >
                <span className="font-medium">{one === today ? t('daily.today') : dateText(one)}</span>
                <span className="text-muted">
                  {attempt?.shots
                    ? `✓ ${t('end.length.shots', { count: attempt.shots })}`
                    : attempt && t(attempt.isOver ? 'menu.standing.over' : 'hunt.underWay')}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Day({ date, today }: { date: string; today: string }): ReactNode {
  const t = useTranslations();
  const [dateText, textOf] = [useDateText(), useProblemText()];
  const { data: figures, error } = useDailyFigures(isDate(date) ? date : null);
  const own = useOwnDays();
  if (!isDate(date) || (error && !RETRYABLE.includes(error.code)))
    return (
      <Notice title={t('daily.noSuchDay')} detail={error ? textOf(error) : t('daily.noSuchDayDetail')}>
        <Link href="/daily" className="button button-primary">
          {t('daily.today')}
        </Link>
      </Notice>
    );
  if (!figures) return <Pending problem={error} />;

  const attempt = own?.days[date];
  return (
    <div className="page flex max-w-xl flex-col gap-4">
      <div>
        <h1 className="heading">{t('levels.daily')}</h1>
        <p className="text-muted">
          {dateText(date)}
          {date > today && ` · ${t('daily.tomorrow')}`}
        </p>
      </div>
      {attempt?.isOver ? (
        <OwnResult date={date} figures={figures} attempt={attempt} streak={own?.streak} />
      ) : (
        <>
          <p>{t(figures.isOpen ? 'daily.practiceLead' : 'daily.lead')}</p>
          <HuntButton hunt={{ id: date, isDaily: true }} attempt={attempt} isOpen={figures.isOpen} />
        </>
      )}
      <section className="card flex flex-col gap-2 p-3 sm:p-4">
        <h2 className="font-medium">{t('daily.everyone')}</h2>
        {figures.finished > 0 ? (
          <Lengths lengths={scoresIn(figures)} unit="hunts" own={attempt?.shots ?? undefined} />
        ) : (
          <p className="text-sm text-muted">{t(figures.isOpen ? 'hunt.nobodyDid' : 'hunt.nobodyYet')}</p>
        )}
      </section>
      <div className="flex flex-wrap gap-2 *:grow">
        <Link href="/hunt" className="button">
          <EyeOff />
          {t('menu.hide')}
        </Link>
        {own && (
          <Link href="/practice" className="button">
            <GraduationCap />
            {t('practice.open')}
          </Link>
        )}
      </div>
      <OtherDays date={date} today={today} days={own?.days} />
    </div>
  );
}

export function Daily(): ReactNode {
  const today = useToday();
  const date = useSearchParams().get('date') ?? today;
  return date !== null && today ? <Day key={date} date={date} today={today} /> : <Loading />;
}
