import { ShieldCheck, ShieldQuestion, ShieldX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { audit, auditReplay } from '@/lib/battleship/fair-play/audit';
import { sealedText } from '@/lib/battleship/fair-play/commitment';
import { opponentOf } from '@/lib/seat';
import { Evidence, Explainer, type FairPlayProps } from './explainer';
import { useKeptTranscript } from './transcripts';

export function AuditResult({ view, seat, transcript }: FairPlayProps): ReactNode {
  const t = useTranslations('fair');
  const found = useMemo(() => transcript && audit(transcript, view, seat), [transcript, view, seat]);
  if (!transcript || !found)
    return (
      <Explainer Icon={ShieldQuestion} label={t('unchecked')}>
        <p>{t('uncheckedDetail')}</p>
      </Explainer>
    );

  const [fleet, salt] = [view.table.fleets[opponentOf(seat)], view.table.salts[opponentOf(seat)]];
  const isSound = found.is === 'verified';
  const since = { rounds: transcript.sealedAfter };
  const label = t(`found.${found.is}`, { ...since, round: 0, cell: '', ...found });
  return (
    <Explainer Icon={isSound ? ShieldCheck : ShieldX} label={label} isAlarm={!isSound}>
      <p>{isSound ? t('verifiedDetail', since) : found.is !== 'unsealed' && t('failedDetail')}</p>
      {transcript.commitment && <Evidence title={t('commitment')} text={transcript.commitment} />}
      {fleet && salt && <Evidence title={t('revealed')} text={sealedText(fleet, salt)} />}
    </Explainer>
  );
}

/** For a replay: this browser's own check if it played the game, and otherwise the check that anyone can make. */
export function ReplayAudit({ replay }: { replay: FairPlayProps['view'] }): ReactNode {
  const t = useTranslations('fair');
  const kept = useKeptTranscript(replay);
  const found = useMemo(() => auditReplay(replay), [replay]);
  if (kept || !found) return <AuditResult view={replay} seat={kept?.seat ?? 'owner'} transcript={kept?.transcript} />;
  const isSound = found.is === 'verified';
  const label = isSound ? t('consistent') : t(`found.${found.is}`, { rounds: 0, round: 0, cell: '', ...found });
  return (
    <Explainer Icon={isSound ? ShieldCheck : ShieldX} label={label} isAlarm={!isSound}>
      <p>{t(isSound ? 'consistentDetail' : 'failedDetail')}</p>
    </Explainer>
  );
}
