import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellName } from '@/lib/battleship/grid';
import type { CheckersHabits, HabitsReply } from '@/lib/protocol/statistics';
import { useApi } from '../_browser/api';
import { Pending } from '../_ui/problem';
import { Bars, Lengths, Panel, Panels } from './bars';
import type { Selection } from './placements';

const FAVOURITES = 8;

export function BattleshipHabits({ rules, origin }: Selection): ReactNode {
  const t = useTranslations('stats');
  const query = new URLSearchParams({ rules, ...(origin !== 'both' && { origin }) });
  const { data, error } = useApi<HabitsReply>(`/stats/habits?${query}`, { keepPreviousData: true });
  if (!data) return <Pending problem={error} />;
  const {
    openings,
    orientations: { across, down },
    lengths,
  } = data;
  const cells = openings
    .flatMap((row, y) => row.map((count, x) => [cellName({ x, y }), count] as const))
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a);
  const elsewhere = cells.slice(FAVOURITES).reduce((sum, [, count]) => sum + count, 0);
  return (
    <Panels>
      <Panel title={t('openings')} isEmpty={cells.length === 0}>
        <Bars
          counts={[...cells.slice(0, FAVOURITES), ...(elsewhere > 0 ? [[t('elsewhere'), elsewhere] as const] : [])]}
        />
      </Panel>
      <Panel title={t('orientation')} isEmpty={across + down === 0}>
        <Bars
          counts={[
            [t('across'), across],
            [t('down'), down],
          ]}
        />
      </Panel>
      <Panel title={t('winningShots')} isEmpty={lengths.length === 0}>
        <Lengths lengths={lengths} unit="shots" />
      </Panel>
    </Panels>
  );
}

export function CheckersFigures(): ReactNode {
  const t = useTranslations('stats');
  const { data, error } = useApi<CheckersHabits>('/stats/checkers');
  if (!data) return <Pending problem={error} />;
  return (
    <Panels>
      <Panel title={t('firstMoves')} isEmpty={data.openings.length === 0}>
        <Bars counts={data.openings} />
      </Panel>
      <Panel title={t('lengths')} isEmpty={data.lengths.length === 0}>
        <Lengths lengths={data.lengths} unit="moves" />
      </Panel>
    </Panels>
  );
}
