import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import type { Overview } from '@/lib/protocol/room';
import { SEATS } from '@/lib/seat';
import { usePlayerId } from '../_browser/player';
import { usePlayerName } from '../_browser/preferences';
import { playInThisTab } from '../_browser/seats';
import { Notice, ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { useView } from './connection';
import { useJoin } from './joining';

// For a browser that has a part in a game already, and could take its second seat or has done so.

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
  const join = useJoin(overview.game, { isSecondSeat: true });
  const isForOthers = overview.ranked || overview.opponent !== null;
  const isSeatFree = overview.stage === 'waiting';
  useEffect(() => {
    if (!isSeatFree && !join.busy) onResume();
  }, [isSeatFree, join.busy, onResume]);

  if (!isSeatFree) return null;
  return (
    <Notice title={t('ownInvitation')} detail={t(isForOthers ? 'ownInvitationForOthers' : 'ownInvitationDetail')}>
      <button className="button button-primary" onClick={onResume}>
        {t('resume')}
      </button>
      {!isForOthers && (
        <button className="button" onClick={() => join.run(otherName)}>
          {t(join.busy ? 'joining' : 'takeOther')}
        </button>
      )}
      <ProblemLine problem={join.problem} />
    </Notice>
  );
}

/** For a guest. */
export function FreeSeat(): ReactNode {
  const { game, opponent } = useView();
  const player = usePlayerId();
  const t = useTranslations('room');
  const naming = usePlayerName();
  const join = useJoin(game);
  if (opponent && opponent !== player) return null;
  return (
    <>
      <button className="button button-primary" onClick={() => join.run(naming.current())}>
        {t(join.busy ? 'joining' : 'join')}
      </button>
      <ProblemLine problem={join.problem} />
    </>
  );
}
