import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { HeatmapReply, OddsReply } from '@/lib/battleship/protocol';
import type { Origin } from '@/lib/battleship/statistics';
import { refuse } from '@/lib/refusal';
import { useApi } from '../../_browser/api';
import { Link } from '../../_ui/link';
import { Notice, Pending } from '../../_ui/notices';
import { Heatmap } from './heatmap';

export const WHOLE_FLEET = 0;

/** So that differences of a point or two do not look dramatic. */
const MIN_DIFFERENCE_SCALE = 0.05;

export interface Selection {
  readonly rules: string;
  readonly size: number;
  readonly origin: Origin | 'both';
}

/** Where people put their ships, where chance would, and the difference. */
export function Placements({ rules, size, origin, hasOdds }: Selection & { hasOdds: boolean }): ReactNode {
  const t = useTranslations();
  const query = new URLSearchParams({ rules });
  if (size !== WHOLE_FLEET) query.set('size', String(size));
  const chance = useApi<OddsReply>(hasOdds ? `/stats/odds?${query}` : null, {
    keepPreviousData: true,
    revalidateOnFocus: false,
  });
  if (origin !== 'both') query.set('origin', origin);
  const { data: people, error } = useApi<HeatmapReply>(`/stats/placements?${query}`, { keepPreviousData: true });
  if (!people || error) return <Pending problem={error} />;

  const odds = chance.error ? undefined : chance.data;
  const shares = people.fleets === 0 ? null : people.cells.map((row) => row.map((count) => count / people.fleets));
  const differences = odds && shares?.map((row, y) => row.map((share, x) => share - (odds.cells[y]?.[x] ?? 0)));
  const highest = Math.max(...(shares ?? []).flat(), ...(odds?.cells ?? []).flat());
  return (
    <div
      className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,max(18rem,var(--across)*1.4rem)),1fr))] gap-x-6 gap-y-8 [--room:26rem]"
      style={{ '--across': people.cells[0]?.length ?? 0 }}
    >
      {shares ? (
        <Heatmap
          title={t('stats.sample', { fleets: people.fleets })}
          label={t('stats.heatmap')}
          shares={shares}
          highest={highest}
        />
      ) : (
        <div className="card grid place-items-center">
          <Notice level="h2" title={t('stats.empty')} detail={t('stats.emptyDetail')}>
            <Link href="/create" className="button button-primary">
              {t('site.create')}
            </Link>
          </Notice>
        </div>
      )}
      {odds ? (
        <Heatmap
          title={t('stats.chance')}
          label={t(odds.exact ? 'stats.chanceExact' : 'stats.chanceSampled')}
          shares={odds.cells}
          highest={highest}
        />
      ) : (
        <Pending problem={hasOdds ? chance.error : refuse('no_fixed_fleet')} />
      )}
      {differences && (
        <Heatmap
          isSigned
          title={t('stats.difference')}
          label={t('stats.differenceDetail')}
          shares={differences}
          highest={Math.max(MIN_DIFFERENCE_SCALE, ...differences.flat().map(Math.abs))}
        />
      )}
    </div>
  );
}
