import { Lock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import type { Testimony } from '@/lib/battleship/testimony';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { Seat } from '@/lib/seat';
import { lazy } from '../../_ui/lazy';
import { Evidence, Explained } from './explained';

export interface FairPlayProps {
  readonly view: BattleshipView;
  readonly seat: Seat;
  readonly testimony: Testimony | undefined;
}

const Finding = lazy(() => import('./finding').then((loaded) => loaded.Finding));

/** During play, the commitment that this browser holds. At the end, what its check found. */
export function FairPlay({ view, seat, testimony }: FairPlayProps): ReactNode {
  const t = useTranslations('fair');
  // Fetched during play, so that the end of the game needs no network, and no later version.
  useEffect(() => {
    if (view.round > 1) Finding.preload();
  }, [view.round]);
  if (view.stage === 'finished') return <Finding view={view} seat={seat} testimony={testimony} />;
  return (
    testimony?.commitment && (
      <Explained Icon={Lock} label={t('sealed')}>
        <p>{t('sealedDetail')}</p>
        <Evidence title={t('commitment')} text={testimony.commitment} />
      </Explained>
    )
  );
}
