import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Podium } from '@/lib/protocol/tournaments';
import { useApi } from '../_browser/api';
import { useDayText } from '../_browser/dates';
import { Medal, TournamentRow } from '../_tournament/listing';
import { SectionHeading } from '../_ui/bar-charts';

export function Podiums({ player }: { player: string }): ReactNode {
  const t = useTranslations('tournament');
  const dayText = useDayText();
  const { data: podiums = [] } = useApi<Podium[]>(`/players/${player}/podiums`);
  if (podiums.length === 0) return null;
  return (
    <>
      <SectionHeading>{t('podiums')}</SectionHeading>
      <ul className="grid grid-cols-1 gap-2 md:grid-cols-2">
        {podiums.map((podium) => (
          <li key={podium.tournament}>
            <TournamentRow
              listing={podium}
              mark={<Medal rank={podium.rank} className="size-10 text-lg" />}
              note={dayText(podium.endedAt)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
