import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import type { SeatedTicket } from '@/lib/protocol/room';
import { useAction } from '../_browser/action';
import { api } from '../_browser/api';
import { holdSeat, newSecret } from '../_browser/seats';
import { Notice } from '../_ui/notice';
import { ProblemLine } from '../_ui/problem';

/** The code travels in the fragment, which a browser sends to no server and so to no log. */
export const FRAGMENT = '#continue=';

export function codeInAddress(): string | null {
  return location.hash.startsWith(FRAGMENT) ? location.hash.slice(FRAGMENT.length) : null;
}

/** It takes a tap, so that an app that opens links to preview them cannot use the code up. */
export function HandoffArrival({ game, code, onDone }: { game: string; code: string; onDone: () => void }): ReactNode {
  const t = useTranslations();
  const [session] = useState(newSecret);
  const take = useAction(async () => {
    const { seat } = await api<SeatedTicket>(`/games/${game}/connect/device`, { code, session });
    holdSeat(game, seat, session);
    history.replaceState(null, '', location.pathname);
    onDone();
  });
  const isSpent = take.problem?.code === 'bad_code';
  return (
    <Notice title={t('handoff.arrival')} detail={isSpent ? '' : t('handoff.arrivalDetail')}>
      {!isSpent && (
        <button className="button button-primary" onClick={() => take.run()}>
          {t('handoff.take')}
        </button>
      )}
      <Link href="/" className="button">
        {t('room.menu')}
      </Link>
      <ProblemLine problem={take.problem} />
    </Notice>
  );
}
