import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { opponentOf } from '@/lib/seat';
import { ReportButton } from '../_report/report-button';
import { useView } from './connection';

/** A player's report of their game is of their opponent too. Without a `className` it is an icon for the header. */
export function ReportGame({ className }: { className?: string }): ReactNode {
  const t = useTranslations('report');
  const { game, you, seats } = useView();
  const player = you === 'guest' ? null : seats[opponentOf(you)]?.playerId;
  return (
    <ReportButton
      subject={{ game, player }}
      label={t('game')}
      className={className ?? 'header-item'}
      isIconOnly={!className}
    />
  );
}
