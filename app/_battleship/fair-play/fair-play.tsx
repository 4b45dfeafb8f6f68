import { Lock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { lazy } from '../../_ui/lazy';
import { Evidence, Explainer, type FairPlayProps } from './explainer';

const AuditResult = lazy(() => import('./audit-result').then((loaded) => loaded.AuditResult));

/** During play, the commitment that this browser holds. At the end, what its check found. */
export function FairPlay({ view, seat, transcript }: FairPlayProps): ReactNode {
  const t = useTranslations('fair');
  // Fetched during play, so that the end of the game needs no network, and no later version.
  useEffect(() => {
    if (view.round > 1) AuditResult.preload();
  }, [view.round]);
  if (view.stage === 'finished') return <AuditResult view={view} seat={seat} transcript={transcript} />;
  return (
    transcript?.commitment && (
      <Explainer Icon={Lock} label={t('sealed')}>
        <p>{t('sealedDetail')}</p>
        <Evidence title={t('commitment')} text={transcript.commitment} />
      </Explainer>
    )
  );
}
