'use client';

import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, use, useState } from 'react';
import type { RecordRow } from '@/lib/protocol/statistics';
import type { GameResult } from '@/lib/seat';
import { useApi } from '../_browser/api';
import { usePlayersSeats } from '../_browser/seats';
import { Panels, SectionHeading } from '../_ui/bar-charts';
import { untilLoaded } from '../_ui/lazy';
import { Pending } from '../_ui/notices';
import { loadParts } from '../games';
import { type OpponentRecord, RecordPanel } from '../_ui/record-panel';

function Records(): ReactNode {
  const t = useTranslations('stats');
  const { data: everyone, error } = useApi<RecordRow[]>('/stats/computer');
  const seats = usePlayersSeats();
  if (!everyone) return <Pending problem={error} />;

  const decided = seats.filter(({ record }) => record);
  // A game against oneself is no win.
  const own = decided.filter(({ game }) => decided.filter((other) => other.game === game).length === 1);
  const opponents = [...new Set(everyone.map(({ kind }) => kind))].flatMap((kind) => [
    ...everyone.filter((row) => row.kind === kind),
    { kind, level: null },
  ]);
  const yours = opponents.map(({ kind, level }): OpponentRecord => {
    const count = (result: GameResult): number =>
      own.filter(({ record }) => record?.kind === kind && record.against === level && record.result === result).length;
    return { kind, level, results: { win: count('win'), draw: count('draw'), defeat: count('defeat') } };
  });
  return (
    <Panels>
      <RecordPanel title={t('yourRecord')} rows={yours} />
      <RecordPanel title={t('everyonesRecord')} rows={everyone} />
    </Panels>
  );
}

const sections = untilLoaded(() => loadParts('statistics'));

export function AllStatistics(): ReactNode {
  const t = useTranslations();
  const [csvQuery, setCsvQuery] = useState('');
  return (
    <div className="page flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="heading grow">{t('site.stats')}</h1>
        <a href={`/api/stats/export?${csvQuery}`} download className="button">
          <Download />
          {t('stats.csv')}
        </a>
      </div>
      {use(sections).map(({ kind, Statistics }) => (
        <Statistics key={kind} onCsvQuery={setCsvQuery} />
      ))}
      <SectionHeading>{t('stats.records')}</SectionHeading>
      <p className="text-sm text-muted">{t('stats.recordsDetail')}</p>
      <Records />
    </div>
  );
}
