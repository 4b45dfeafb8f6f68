import { type Messages, useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** A provisional rating has a question mark, as on other sites. */
export function useRatingText(): (held: { rating: number; provisional?: boolean }) => string {
  const format = useFormatter();
  return ({ rating, provisional }) =>
    format.number(Math.round(rating), { useGrouping: false }) + (provisional ? '?' : '');
}

export function RatingChange({ points }: { points: number }): ReactNode {
  const format = useFormatter();
  return (
    <span className={points < 0 ? 'font-medium text-damage' : 'font-medium text-gain'}>
      {format.number(points, { signDisplay: 'always', maximumFractionDigits: 0 })}
    </span>
  );
}

export function usePoolName(): (pool: string) => string {
  const t = useTranslations('pools');
  return (pool) => t(pool as keyof Messages['pools']);
}
