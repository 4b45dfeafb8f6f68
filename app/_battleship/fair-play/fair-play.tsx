import { Lock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { Testimony } from '@/lib/battleship/testimony';
import type { BattleshipView } from '@/lib/protocol/battleship';
import type { Seat } from '@/lib/seat';
import { Evidence, Explained } from './explained';

export interface FairPlayProps {
  readonly view: BattleshipView;
  readonly seat: Seat;
  readonly testimony: Testimony | undefined;
}

const Finding = dynamic(() => import('./finding').then((loaded) => loaded.Finding));

/** During play, the commitment that this browser holds. At the end, what its check found. */
export function FairPlay({ view, seat, testimony }: FairPlayProps): ReactNode {
  const t = useTranslations('fair');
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
