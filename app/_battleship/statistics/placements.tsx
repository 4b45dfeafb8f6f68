import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellName } from '@/lib/battleship/grid';
import type { HeatmapReply, OddsReply } from '@/lib/battleship/protocol';
import type { Origin } from '@/lib/battleship/statistics';
import { refuse } from '@/lib/refusal';
import { useApi } from '../../_browser/api';
import { Link } from '../../_ui/link';
import { Notice, Pending } from '../../_ui/notices';
import { Board } from '../board/board';

interface Props {
  readonly title: string;
  readonly label: string;
  /** `shares[y][x]`, from -1 to 1. */
  readonly shares: readonly (readonly number[])[];
  /** The share that gets the deepest colour. */
  readonly highest: number;
  /** Whether the shares are differences, which may be below zero. */
  readonly isSigned?: boolean;
}

function colourOf(share: number, highest: number): string {
  // Written out in full, as Tailwind keeps only the variables that it finds named.
  const hue = share < 0 ? 'var(--color-chill)' : 'var(--color-heat)';
  return `color-mix(in oklab, ${hue} ${Math.abs(share / highest) * 100}%, var(--color-sea))`;
}

function Heatmap({ title, label, shares, highest, isSigned = false }: Props): ReactNode {
  const t = useTranslations('stats');
  const format = useFormatter();
  const signDisplay = isSigned ? 'exceptZero' : 'auto';
  const points = (share: number): string => format.number(share * 100, { maximumFractionDigits: 0, signDisplay });
  const amount = (share: number): string =>
    isSigned ? t('points', { points: points(share) }) : format.number(share, { style: 'percent' });
  const lowest = isSigned ? -highest : 0;
  const scale = [lowest, ...(isSigned ? [0] : []), highest].map((share) => colourOf(share, highest));
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-center font-medium">{title}</h2>
      <Board grid={{ width: shares[0]?.length ?? 0, height: shares.length }}>
        <div role="table" aria-label={label} className="text-[calc(var(--cell)*0.4)]">
          {shares.map((row, y) => (
            <div key={y} role="row" className="flex">
              {row.map((share, x) => (
                <div
                  key={x}
                  role="cell"
                  title={`${cellName({ x, y })}, ${amount(share)}`}
                  aria-label={`${cellName({ x, y })}, ${amount(share)}`}
                  className="grid size-(--cell) place-items-center border-s border-t border-transparent bg-clip-padding"
                  style={{ backgroundColor: colourOf(share, highest) }}
                >
                  {share !== 0 && points(share)}
                </div>
              ))}
            </div>
          ))}
        </div>
      </Board>
      <div className="mx-auto flex w-full max-w-sm items-center gap-2 text-sm whitespace-nowrap text-muted">
        {amount(lowest)}
        <span
          className="h-3 grow rounded-full border border-line"
          style={{ backgroundImage: `linear-gradient(to right in oklab, ${scale.join()})` }}
        />
        {amount(highest)}
      </div>
      <p className="text-center text-sm text-balance text-muted">{label}</p>
    </section>
  );
}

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
