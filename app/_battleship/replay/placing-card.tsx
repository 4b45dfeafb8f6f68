import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { blankChart } from '@/lib/battleship/chart';
import { layoutRulesFor } from '@/lib/battleship/fleet';
import type { Battleship } from '@/lib/battleship/game';
import type { HeatmapReply } from '@/lib/battleship/protocol';
import { predictabilityOf, withoutFleets } from '@/lib/battleship/review/scores';
import { rosterOf } from '@/lib/battleship/roster';
import { layoutKey } from '@/lib/battleship/statistics';
import type { Replay } from '@/lib/protocol/room';
import { isRoomEnding } from '@/lib/room/stages';
import { type BySeat, SEATS } from '@/lib/seat';
import { useApi } from '../../_browser/api';
import { ReviewCard } from '../../_room/replay/review';
import { Board } from '../board/board';
import { HeatLayer } from '../board/overlays';
import { Ships } from '../board/ships';

/** A fleet within this of the usual is called usual. */
const USUAL_MARGIN = 0.05;

/** Each fleet over the places where other people put theirs. */
export function PlacingCard({
  replay: { ruleset, table, seats, ending },
  names,
}: {
  replay: Replay<Battleship>;
  names: BySeat<ReactNode>;
}): ReactNode {
  const t = useTranslations('review');
  const { data, error } = useApi<HeatmapReply>(`/stats/placements?rules=${layoutKey(ruleset)}`, {
    revalidateOnFocus: false,
  });
  const counted = isRoomEnding(ending)
    ? []
    : SEATS.filter((seat) => !seats[seat]?.computer).map((seat) => table.fleets[seat] ?? []);
  const others = (data?.fleets ?? 0) - counted.length;
  if (!data && !error) return null;
  if (!data || others < 2)
    return (
      <ReviewCard title={t('placing')}>
        <p className="text-muted">{t('noOthers')}</p>
      </ReviewCard>
    );

  const cells = withoutFleets(data.cells, counted);
  const chart = blankChart(ruleset);
  return (
    <ReviewCard title={t('placing')}>
      <div className="grid grid-cols-2 gap-3">
        {SEATS.map((seat) => {
          const fleet = table.fleets[seat] ?? [];
          const gap = predictabilityOf(fleet, cells, others) - 1;
          return (
            <figure key={seat} className="flex flex-col gap-1">
              <div aria-hidden className="max-w-44">
                <Board grid={ruleset}>
                  <HeatLayer chart={chart} heat={{ odds: cells.flat(), best: [] }} />
                  <Ships roster={rosterOf(layoutRulesFor(ruleset, table.manifests[seat]), chart, fleet)} />
                </Board>
              </div>
              <figcaption>
                <strong className="block truncate font-semibold">{names[seat]}</strong>
                {t('exposure', {
                  gap: Math.abs(gap),
                  way: Math.abs(gap) < USUAL_MARGIN ? 'usual' : gap > 0 ? 'more' : 'less',
                })}
              </figcaption>
            </figure>
          );
        })}
      </div>
      <p className="text-muted">{t('placingDetail', { fleets: others })}</p>
    </ReviewCard>
  );
}
