import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import type { Overview } from '@/lib/protocol/room';
import { SEATS } from '@/lib/seat';
import { usePlayerName } from '../_browser/name';
import { playInThisTab } from '../_browser/seats';
import { Notice } from '../_ui/notice';
import { ProblemLine } from '../_ui/problem';
import { PlayerName } from '../_ui/who';
import { useJoin } from './join';

export function SeatChooser({ overview: { game, seats } }: { overview: Overview }): ReactNode {
  const t = useTranslations('room');
  return (
    <Notice title={t('bothSeats')} detail={t('bothSeatsDetail')}>
      {SEATS.map((seat) => (
        <button key={seat} className="button" onClick={() => playInThisTab(game, seat)}>
          <span>{t.rich('playAs', { who: () => <PlayerName occupant={seats[seat]} /> })}</span>
        </button>
      ))}
    </Notice>
  );
}

/** Opening one's own link is how most people first try a game. */
export function OwnInvitation({ overview, onResume }: { overview: Overview; onResume: () => void }): ReactNode {
  const t = useTranslations('room');
  const { suggestion } = usePlayerName();
  const [otherName] = useState(suggestion);
  const join = useJoin(overview.game);
  const isSeatFree = overview.stage === 'waiting';
  useEffect(() => {
    if (!isSeatFree && !join.busy) onResume();
  }, [isSeatFree, join.busy, onResume]);

  if (!isSeatFree) return null;
  return (
    <Notice title={t('ownInvitation')} detail={t('ownInvitationDetail')}>
      <button className="button button-primary" onClick={onResume}>
        {t('resume')}
      </button>
      <button className="button" onClick={() => join.run(otherName)}>
        {t(join.busy ? 'joining' : 'takeOther')}
      </button>
      <ProblemLine problem={join.problem} />
    </Notice>
  );
}
