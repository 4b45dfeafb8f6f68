import { useTranslations } from 'next-intl';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { gameIn } from '@/lib/pages';
import type { PlayerView } from '@/lib/protocol/players';
import type { SeatCredentials } from '@/lib/protocol/room';
import { opponentOf } from '@/lib/seat';
import { api, problemOf, RETRYABLE, useApi } from '../_browser/api';
import { usePlayerName } from '../_browser/preferences';
import { browserSecret, holdSeat, markFinished } from '../_browser/seats';
import { addSeek, currentSeeks, dropSeek, markFound, noteMove, type Seek } from '../_browser/seeks';
import { playSound, SOUNDS } from '../_browser/sound';
import { SocketConnection } from '../_room/socket-connection';
import { Banner } from '../_ui/dialog';
import { Link } from '../_ui/link';
import { PlayerName } from '../_ui/player-name';
import { useTitleAlert } from '../_browser/visibility';

const ASK_AGAIN_MS = 3_000;
const DECLINED_SHOWN_MS = 10_000;

/** Quick match may now have a seat for this seeker in another game, and then calls this one off. */
async function askAgain({ game, session, wish, next }: Seek, name: string, rules: string): Promise<void> {
  const request = { ...wish, name, browser: browserSecret(), patient: true, session: next, instead: { game, session } };
  const seated = await api<SeatCredentials>('/quickmatch', request);
  if (seated.game === game) return;
  holdSeat(seated.game, seated.seat, seated.session);
  markFinished(game, 'owner');
  noteMove(game, seated.game, rules);
  addSeek({ game: seated.game, session: seated.session, wish, replaces: game });
}

/** `isCalledOff` has it ask at once, to learn whether that was quick match's doing. */
function useAskingAgain(seek: Seek, rules: string, isWanted: boolean, isCalledOff: boolean): void {
  const naming = usePlayerName();
  const [turns] = useState({ last: Promise.resolve() });
  const ask = useEffectEvent(async () => {
    if (!currentSeeks().some(({ game }) => game === seek.game)) return;
    const problem = await problemOf(askAgain(seek, naming.current(), rules));
    if (problem && !RETRYABLE.includes(problem.code)) dropSeek(seek.game);
  });
  useEffect(() => {
    if (!isWanted) return;
    let isOver = false;
    function askAfter(delay: number): ReturnType<typeof setTimeout> {
      return setTimeout(() => {
        // One at a time, or a later request could find the game called off before the earlier one has its seat.
        turns.last = turns.last.then(ask).then(() => void (isOver || (timer = askAfter(ASK_AGAIN_MS))));
      }, delay);
    }
    let timer = askAfter(isCalledOff ? 0 : ASK_AGAIN_MS);
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [isWanted, isCalledOff, turns]);
}

function Declined({ game, opponent }: { game: string; opponent: string }): ReactNode {
  const t = useTranslations();
  const { data, error } = useApi<PlayerView>(`/players/${opponent}`);
  // It lies over the header, so it does not stay.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || dropSeek(game), DECLINED_SHOWN_MS);
    return () => clearInterval(timer);
  }, [game]);
  if (!data && !error) return null;
  return (
    <Banner
      topic="declined"
      message={t.rich('challenge.declined', { who: () => <PlayerName occupant={data ?? { name: '' }} /> })}
    >
      <button className="button" onClick={() => dropSeek(game)}>
        {t('site.close')}
      </button>
    </Banner>
  );
}

/** Waits in one game on any page, and calls the player when an opponent has come. */
export function Seeker({ seek }: { seek: Seek }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const { game, session, wish, replaces, isFound = false } = seek;
  const [connection] = useState(() => new SocketConnection({ game, session }));
  const { view, status } = useStore(connection.state);
  const shown = gameIn(usePathname());
  const isThere = shown === game;
  const isLeftBehind = replaces !== undefined && shown === replaces;
  const hasOpponent = Boolean(view?.seats.player) && view?.stage !== 'finished';
  const isCalledOff = view?.stage === 'finished';
  const isCalling = hasOpponent && !isThere && !isLeftBehind;

  useEffect(() => connection.open(), [connection]);
  useAskingAgain(seek, view?.rules ?? '', Boolean(wish && view) && !hasOpponent, isCalledOff);
  useTitleAlert(isCalling && t('attention.opponentHere'));
  useEffect(() => {
    if (isLeftBehind) router.replace(`/game/${game}`);
  }, [isLeftBehind, router, game]);

  const hasView = view !== null;
  const announce = useEffectEvent(() => {
    if (hasOpponent === isFound) return;
    markFound(game, hasOpponent);
    // A game's own page chimes for someone who sits down while it is open.
    if (hasOpponent && (!isThere || replaces)) playSound(SOUNDS.arrival);
  });
  useEffect(() => {
    if (hasView) announce();
  }, [hasView, hasOpponent]);

  const isTold = isThere && (hasOpponent || view?.declined);
  const isGone = status === 'deleted' || status === 'unseated' || (isCalledOff && !wish && !view.declined);
  useEffect(() => {
    if (isTold || isGone) dropSeek(game);
  }, [isTold, isGone, game]);

  if (view?.declined && view.opponent && !isThere) return <Declined game={game} opponent={view.opponent} />;
  if (!isCalling || !view || view.you === 'guest') return null;
  const opponent = view.seats[opponentOf(view.you)];
  const message = t.rich(wish ? 'seek.found' : 'challenge.accepted', { who: () => <PlayerName occupant={opponent} /> });
  return (
    <Banner topic="found" message={<span className="font-medium">{message}</span>}>
      <Link href={`/game/${game}`} className="button button-primary">
        {t('seek.go')}
      </Link>
      <button className="button" onClick={() => dropSeek(game)}>
        {t('challenge.later')}
      </button>
    </Banner>
  );
}
