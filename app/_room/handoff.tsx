import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { SeatCredentials } from '@/lib/protocol/room';
import { api, useAction } from '../_browser/api';
import { holdSeat, newToken } from '../_browser/seats';
import { Link } from '../_ui/link';
import { Notice, ProblemLine } from '../_ui/notices';
import { clearFragment } from '../_browser/fragment';

/** It takes a tap, so that an app that opens links to preview them cannot use the code up. */
export function HandoffArrival({ game, code }: { game: string; code: string }): ReactNode {
  const t = useTranslations();
  const [session] = useState(newToken);
  const take = useAction(async () => {
    const { seat } = await api<SeatCredentials>(`/games/${game}/connect/device`, { code, session });
    holdSeat(game, seat, session);
    clearFragment();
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
