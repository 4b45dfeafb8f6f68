import { Cpu, Flame, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { DailyFigures, SharedFleet } from '@/lib/battleship/hunts/protocol';
import { shareBeaten } from '@/lib/battleship/hunts/sharing';
import { placeOf, scoresIn } from './results';

interface Props {
  /** Null for a hunt that does not count. */
  readonly score: number | null;
  readonly daily?: DailyFigures | undefined;
  readonly shared?: SharedFleet | undefined;
  readonly streak?: number | undefined;
}

/** How a finished hunt compares: with the Admiral's, with everyone else's, and with the days before. */
export function Standing({ score, daily, shared, streak = 0 }: Props): ReactNode {
  const t = useTranslations();
  const { admiral, isOpen } = daily ?? shared ?? {};
  const beaten = daily && score !== null ? shareBeaten(scoresIn(daily), score) : null;
  const others =
    score === null
      ? isOpen && t('hunt.noScore')
      : shared
        ? t('hunt.place', { place: placeOf(score, shared.results), hunters: Math.max(1, shared.results.length) })
        : daily &&
          (beaten === null ? t('daily.first') : t('daily.beaten', { share: beaten, others: daily.finished - 1 }));
  const lines = [
    { Icon: Cpu, text: admiral && t('hunt.admiral', { shots: admiral }) },
    { Icon: Users, text: others },
    { Icon: Flame, text: score !== null && streak > 0 && t('daily.streak', { days: streak }) },
  ];
  return (
    <ul className="flex min-h-10 flex-col gap-0.5 text-sm">
      {lines.map(
        ({ Icon, text }, index) =>
          text && (
            <li key={index} className="flex gap-1.5">
              <Icon className="mt-0.5 shrink-0 text-accent-ink" />
              {text}
            </li>
          ),
      )}
    </ul>
  );
}
