import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TOURNAMENTS_IN_SHORT } from '@/lib/pages';
import type { TournamentView } from '@/lib/protocol/tournaments';
import { ShareLink } from '../_ui/share-link';

export function shortAddress(): string {
  return location.host + TOURNAMENTS_IN_SHORT;
}

/** In two halves, which are easier to carry from a wall to a phone. */
export function Code({ code, className }: { code: string; className: string }): ReactNode {
  const half = code.length / 2;
  return (
    <b translate="no" className={`font-mono leading-none font-bold whitespace-nowrap ${className}`}>
      {code.slice(0, half)}
      <span className="ms-[0.3em]">{code.slice(half)}</span>
    </b>
  );
}

/** How bots get in, as they cannot scan or tap. */
export function BotCommand({ code }: { code: string }): ReactNode {
  const t = useTranslations('tournament');
  return (
    <p className="text-sm text-muted">
      {t('botsJoin')}{' '}
      <code className="block wrap-anywhere text-ink">
        node starter.js NAME {code} {location.origin}
      </code>
    </p>
  );
}

export function Invitation({ tournament: { tournament, code, bots } }: { tournament: TournamentView }): ReactNode {
  const t = useTranslations('tournament');
  if (!code) return null;
  return (
    <section className="card flex flex-col gap-3 p-3 sm:p-4">
      <h2 className="flex flex-wrap items-baseline justify-between gap-2 font-medium">
        {t('invite')}
        <Code code={code} className="text-2xl" />
      </h2>
      <ShareLink
        label={t('link')}
        path={`/tournament/${tournament}`}
        detail={t('inviteDetail', { address: shortAddress() })}
        text={t('preview')}
      />
      {bots && <BotCommand code={code} />}
    </section>
  );
}
