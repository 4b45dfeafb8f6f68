import { useFormatter, useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { range } from '@/lib/arrays';
import type { Histogram } from '@/lib/protocol/statistics';

const MAX_COLUMNS = 14;

/** Shares of a whole, one under another. */
export function Bars({
  counts,
}: {
  counts: readonly (readonly [label: string, count: number, note?: string | false])[];
}): ReactNode {
  const format = useFormatter();
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const highest = Math.max(...counts.map(([, count]) => count));
  return (
    <dl className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1 text-sm">
      {counts.map(([label, count, note]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd className="flex items-center gap-2">
            <span className="h-4 rounded-e bg-heat" style={{ width: `${(75 * count) / highest}%` }} />
            {format.number(count / total, { style: 'percent' })}
            {note && <b className="font-semibold whitespace-nowrap text-accent-ink">{note}</b>}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Lengths, gathered into ranges, with their mean. `own` is the reader's, whose range is marked. */
export function Lengths({
  lengths,
  unit,
  own,
}: {
  lengths: Histogram;
  unit: 'shots' | 'moves' | 'hunts';
  own?: number | undefined;
}): ReactNode {
  const t = useTranslations('stats');
  const [least, most] = [lengths[0]?.[0] ?? 0, lengths.at(-1)?.[0] ?? 0];
  const span = 5 * Math.ceil((most - least + 1) / MAX_COLUMNS / 5);
  const gamesWhere = (fits: (length: number) => boolean): number =>
    lengths.reduce((sum, [length, games]) => sum + (fits(length) ? games : 0), 0);
  const first = Math.floor(least / span);
  const counts = range(Math.floor(most / span) - first + 1).map((index) => {
    const from = (first + index) * span;
    const fits = (length: number): boolean => length >= from && length < from + span;
    return [`${from}–${from + span - 1}`, gamesWhere(fits), own !== undefined && fits(own) && t('you')] as const;
  });
  const games = gamesWhere(() => true);
  const mean = Math.round((10 * lengths.reduce((sum, [length, count]) => sum + length * count, 0)) / games) / 10;
  return (
    <>
      <p className="text-sm text-muted">{t(`mean.${unit}`, { mean, games })}</p>
      <Bars counts={counts} />
    </>
  );
}

export function Panel({
  title,
  isEmpty,
  children,
}: {
  title: string;
  isEmpty: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('stats');
  return (
    <section className="card flex min-w-0 flex-col gap-2 p-3 sm:p-4">
      <h3 className="font-medium">{title}</h3>
      {isEmpty ? <p className="text-sm text-muted">{t('nothingYet')}</p> : children}
    </section>
  );
}

export function Panels({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,17rem),1fr))] gap-3">{children}</div>;
}

export function SectionHeading({ children }: { children: ReactNode }): ReactNode {
  return <h2 className="mt-2 font-display text-xl font-bold sm:text-2xl">{children}</h2>;
}
