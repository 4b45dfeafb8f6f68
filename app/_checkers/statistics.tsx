import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { CheckersHabits } from '@/lib/checkers/protocol';
import { useApi } from '../_browser/api';
import { Bars, Lengths, Panel, Panels, SectionHeading } from '../_ui/bar-charts';
import { Pending } from '../_ui/notices';

function Habits(): ReactNode {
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

export function Statistics(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <SectionHeading>{t('games.checkers.name')}</SectionHeading>
      <p className="text-sm text-muted">{t('stats.checkersDetail')}</p>
      <Habits />
    </>
  );
}
