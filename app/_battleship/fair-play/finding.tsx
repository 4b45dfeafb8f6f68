import { ShieldCheck, ShieldQuestion, ShieldX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { audit } from '@/lib/battleship/audit';
import { sealedText } from '@/lib/battleship/commitment';
import { opponentOf } from '@/lib/seat';
import { Evidence, Explained } from './explained';
import type { FairPlayProps } from './fair-play';

export function Finding({ view, seat, testimony }: FairPlayProps): ReactNode {
  const t = useTranslations('fair');
  const found = useMemo(() => testimony && audit(testimony, view, seat), [testimony, view, seat]);
  if (!testimony || !found)
    return (
      <Explained Icon={ShieldQuestion} label={t('unchecked')}>
        <p>{t('uncheckedDetail')}</p>
      </Explained>
    );

  const [fleet, salt] = [view.table.fleets[opponentOf(seat)], view.table.salts[opponentOf(seat)]];
  const isSound = found.is === 'verified';
  const since = { rounds: testimony.sealedAfter };
  const label = t(`found.${found.is}`, { ...since, round: 0, cell: '', ...found });
  return (
    <Explained Icon={isSound ? ShieldCheck : ShieldX} label={label} isAlarm={!isSound}>
      <p>{isSound ? t('verifiedDetail', since) : found.is !== 'unsealed' && t('failedDetail')}</p>
      {testimony.commitment && <Evidence title={t('commitment')} text={testimony.commitment} />}
      {fleet && salt && <Evidence title={t('revealed')} text={sealedText(fleet, salt)} />}
    </Explained>
  );
}
