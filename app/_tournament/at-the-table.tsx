import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { ABSENCE_MS } from '@/lib/room/limits';
import type { Seat } from '@/lib/seat';
import { playSound, SOUNDS } from '../_browser/sound';
import { useStepsLeft } from '../_browser/stopwatch';
import { useConnection, useRoom, useView } from '../_room/connection';
import { Prompt } from '../_ui/dialog';
import { useJoined } from './joined';
import { StandingsLink } from './standings-link';

/** What is left of the minute is for answering. */
const IDLE_MS = 40_000;
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel'];

/** An open page does not show that anyone is at it. So the server is told when nothing has been touched for a while. */
function StillThere({ asks }: { asks: boolean }): ReactNode {
  const t = useTranslations('tournament');
  const connection = useConnection();
  const isOpen = useRoom(({ status }) => status === 'open');
  const [idleSince, setIdleSince] = useState<number | null>(null);
  const seconds = useStepsLeft(idleSince === null ? null : idleSince + ABSENCE_MS, 1_000);

  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(): void {
      clearTimeout(timer);
      const since = performance.now();
      timer = setTimeout(() => setIdleSince(since), IDLE_MS);
    }
    function touched(): void {
      setIdleSince(null);
      wait();
    }
    for (const type of SIGNS_OF_LIFE) addEventListener(type, touched, { capture: true, signal: stop.signal });
    wait();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);

  useEffect(() => {
    if (idleSince === null || !isOpen) return;
    playSound(SOUNDS.lowTime);
    connection.tellIdle?.(Math.round(performance.now() - idleSince));
    return () => connection.tellIdle?.(0);
  }, [connection, idleSince, isOpen]);

  if (seconds === null || !asks) return null;
  // Any tap ends it, so the button has only to be something to tap that is not the board.
  return (
    <Prompt topic="idle" question={t('stillThere')}>
      <button className="button button-primary grow" onClick={() => setIdleSince(null)}>
        {t('here', { seconds })}
      </button>
    </Prompt>
  );
}

function NoLongerCounts({ tournament }: { tournament: string | null | undefined }): ReactNode {
  const t = useTranslations('tournament');
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <Prompt topic="over" question={t('noLongerCounts')}>
      <button className="button grow" onClick={() => setRead(true)}>
        {t('playOn')}
      </button>
      <StandingsLink tournament={tournament} />
    </Prompt>
  );
}

/** What a tournament has to say to a player during a game. */
export function TournamentPrompts({ seat }: { seat: Seat }): ReactNode {
  const { tournament, awaiting, forfeitable, since, deadline, lapses } = useView();
  const joined = useJoined(tournament?.id);
  return (
    <>
      {joined === null && <NoLongerCounts tournament={tournament?.id} />}
      {/* No tap stops the countdown of the minute for turning up. */}
      {(awaiting.includes(seat) || lapses[seat] > 0) && (
        <StillThere asks={forfeitable || deadline !== since + ABSENCE_MS} />
      )}
    </>
  );
}
