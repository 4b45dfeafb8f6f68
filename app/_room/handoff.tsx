import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import type { HandoffCode, SeatedTicket } from '@/lib/protocol/room';
import { useAction } from '../_browser/action';
import { api, useApi } from '../_browser/api';
import { holdSeat, newSecret } from '../_browser/seats';
import { Notice } from '../_ui/notice';
import { Pending, ProblemLine } from '../_ui/problem';
import { ShareLink } from '../_ui/share-link';
import { useConnection } from './room-context';

/** The code travels in the fragment, which a browser sends to no server and so to no log. */
const FRAGMENT = '#continue=';

export function codeInAddress(): string | null {
  return location.hash.startsWith(FRAGMENT) ? location.hash.slice(FRAGMENT.length) : null;
}

/** Makes a new code each time that it is shown. */
export function HandoffLink(): ReactNode {
  const t = useTranslations('handoff');
  const { game, session } = useConnection().ticket;
  const [shown] = useState(newSecret);
  const { data, error } = useApi<HandoffCode>([`/games/${game}/${session}/handoff#${shown}`, {}], {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
  });
  if (!data) return <Pending problem={error} />;
  return <ShareLink label={t('link')} path={`/game/${game}${FRAGMENT}${data.code}`} detail={t('detail')} />;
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
  return (
    <Notice title={t('handoff.arrival')} detail={t('handoff.arrivalDetail')}>
      <button className="button button-primary" onClick={() => take.run()}>
        {t('handoff.take')}
      </button>
      <Link href="/" className="button">
        {t('room.menu')}
      </Link>
      <ProblemLine problem={take.problem} />
    </Notice>
  );
}
