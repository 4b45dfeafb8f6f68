import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { AccuracyReply, Profile, Series } from '@/lib/protocol/players';
import { useApi } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { usePoolName, useRatingText } from '../_player/rating';
import { Panel, Panels } from '../_ui/bar-charts';
import { Link } from '../_ui/link';

const ASK_AGAIN_MS = 2_000;
/** More would run together. */
const MOST_DOTS = 40;

interface GraphProps {
  readonly series: Series;
  /** The scale's ends are multiples of this. */
  readonly step: number;
  readonly textOf: (value: number) => string;
}

/** One point for each game, evenly spaced, as people play in bursts. */
function Graph({ series, step, textOf }: GraphProps): ReactNode {
  const t = useTranslations('profile');
  const dayText = useDayText();
  const [first, last] = [series[0], series.at(-1)];
  if (!first || !last) return null;
  const values = series.map(([, value]) => value);
  const high = Math.ceil(Math.max(...values) / step) * step;
  const low = Math.min(high - step, Math.floor(Math.min(...values) / step) * step);
  const points = values.map(
    (value, index) =>
      `${values.length > 1 ? (100 * index) / (values.length - 1) : 50} ${(100 * (high - value)) / (high - low)}`,
  );
  const label = t('graph', { games: values.length, first: textOf(first[1]), last: textOf(last[1]) });
  return (
    <div role="img" aria-label={label} className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-xs text-muted">
      <div className="-my-2 flex flex-col justify-between text-end">
        <span>{textOf(high)}</span>
        <span>{textOf(low)}</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        className="h-28 w-full overflow-visible border-y border-line fill-none stroke-accent-ink [stroke-linecap:round] [stroke-linejoin:round] *:[vector-effect:non-scaling-stroke]"
      >
        <path d={`M${points.join('L')}`} strokeWidth={2} />
        {points.length <= MOST_DOTS && <path d={points.map((point) => `M${point}h0`).join('')} strokeWidth={6} />}
      </svg>
      <div className="col-2 flex justify-between gap-2">
        <span>{dayText(first[0])}</span>
        {dayText(last[0]) !== dayText(first[0]) && <span>{dayText(last[0])}</span>}
      </div>
    </div>
  );
}

export function RatingPanels({ profile: { ratings, graphs }, isOwn }: { profile: Profile; isOwn: boolean }): ReactNode {
  const t = useTranslations('profile');
  const [poolName, ratingText] = [usePoolName(), useRatingText()];
  const pools = Object.entries(ratings).sort(([, one], [, other]) => other.games - one.games);
  if (pools.length === 0)
    return (
      <p className="text-muted">
        {t('unrated')}{' '}
        {isOwn && (
          <Link href="/select" className="underline">
            {t('findRanked')}
          </Link>
        )}
      </p>
    );
  return (
    <Panels>
      {pools.map(([pool, held]) => (
        <Panel key={pool} title={poolName(pool)} isEmpty={false}>
          <p className="mb-2 flex flex-wrap items-baseline gap-x-2 text-sm text-muted">
            <b className="font-display text-3xl text-ink">{ratingText(held)}</b>
            {t(held.provisional ? 'provisional' : 'settled', { games: held.games })}
          </p>
          <Graph series={graphs[pool] ?? []} step={50} textOf={(rating) => ratingText({ rating })} />
        </Panel>
      ))}
    </Panels>
  );
}

export function AccuracyPanel({ player }: { player: string }): ReactNode {
  const t = useTranslations('profile');
  const format = useFormatter();
  const { data } = useApi<AccuracyReply>(`/players/${player}/accuracy`, {
    refreshInterval: (latest) => (latest?.pending ? ASK_AGAIN_MS : 0),
  });
  return (
    <Panel title={t('accuracy')} isEmpty={data?.games.length === 0 && data.pending === 0}>
      <p className="mb-2 text-sm text-muted">{t('accuracyDetail')}</p>
      <Graph series={data?.games ?? []} step={0.1} textOf={(share) => format.number(share, { style: 'percent' })} />
      {Boolean(data?.pending) && <p className="text-sm text-muted">{t('reviewing', { games: data?.pending ?? 0 })}</p>}
    </Panel>
  );
}
