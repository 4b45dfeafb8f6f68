import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { isOnDevice } from '../_browser/device';
import { hasOfflineCopy, useOfflineCopy } from '../_offline/register';
import { lazy, reportOffline } from '../_ui/lazy';
import { Loading, Notice } from '../_ui/notices';
import { uiOf } from '../games';
import { ClaimPrompt } from './claim';
import { useRoom, useView } from './connection';
import { AfterCancelling, Chat, useLaterParts } from './later-parts';
import { OfferPrompt } from './offers';
import { Toolbar } from './toolbar';
import { useTurnAlert } from './turn-alert';
import { useSeeks } from '../_browser/seeks';

export const ReplayPage = lazy(() => import('./replay/replay').then((loaded) => loaded.ReplayPage), {
  Fallback: Loading,
});
const EmptySeat = lazy(() => import('./invitations').then((loaded) => loaded.EmptySeat));
const FreeSeat = lazy(() => import('./second-seat').then((loaded) => loaded.FreeSeat));
const TournamentPrompts = lazy(() => import('../_tournament/at-the-table').then((loaded) => loaded.TournamentPrompts), {
  isQuiet: true,
});
const PushPrompt = lazy(() => import('../_player/push-controls').then((loaded) => loaded.PushPrompt), {
  isQuiet: true,
});

/** Where the chat fits beside the boards. */
const WIDE = '(width >= 80rem) and (height >= 30rem)';

function onWidthChange(changed: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

/** With no copy of the pages, Next.js would follow the link once the network is back: just when the player has to be at the table, to send a move. */
function useLinksOnlyWhileConnected(): void {
  const isLost = useRoom(({ status }) => status === 'lost');
  useEffect(() => {
    if (!isLost || hasOfflineCopy()) return;
    function refuse(event: MouseEvent): void {
      if (!(event.target instanceof Element && event.target.closest('a[href]'))) return;
      event.preventDefault();
      event.stopPropagation();
      reportOffline();
    }
    addEventListener('click', refuse, true);
    return () => removeEventListener('click', refuse, true);
  }, [isLost]);
}

/** Whether this player has made a move here, in a game of days, and is left waiting for someone who is away. */
function useIsLeftWaiting(): boolean {
  const { days, you, awaiting, seats } = useView();
  const present = useRoom((state) => state.present);
  const isDue = awaiting.some((seat) => seat === you);
  const [wasDue, setWasDue] = useState(false);
  if (isDue && !wasDue) setWasDue(true);
  return Boolean(days) && wasDue && !isDue && awaiting.some((seat) => seats[seat] && !present[seat]);
}

/** The game's table, and all that the room puts around it. */
export function RoomLayout(): ReactNode {
  const t = useTranslations();
  const view = useView();
  const isWide = useSyncExternalStore(onWidthChange, () => matchMedia(WIDE).matches);
  // Against the computer there is seldom anyone to talk to, and the chat waits behind its button.
  const showsChat = isWide && !isOnDevice(view.game) && (!view.seats.player?.computer || view.guests.length > 0);
  const asksForReplay = useSearchParams().has('round');
  const isSeeking = useSeeks().some(({ game, replaces, wish }) => wish && [game, replaces].includes(view.game));
  const isLeftWaiting = useIsLeftWaiting();
  useTurnAlert();
  useOfflineCopy(view.begun);
  useLinksOnlyWhileConnected();
  useLaterParts(view.begun);

  if (view.ending === 'cancelled') {
    // Quick match has called it off, and is about to name another.
    if (isSeeking) return <Loading />;
    return (
      <>
        <Toolbar hasChat />
        <Notice title={t('room.cancelled')} detail={t(view.declined ? 'room.declinedDetail' : 'room.cancelledDetail')}>
          <AfterCancelling />
        </Notice>
      </>
    );
  }
  // A tournament's game can be won before it has begun.
  if ((asksForReplay || view.round === 0) && view.stage === 'finished') {
    return (
      <>
        <Toolbar hasChat />
        <ReplayPage game={view.game} you={view.you} tournament={view.tournament?.id} />
        {view.you !== 'guest' && <OfferPrompt seat={view.you} />}
      </>
    );
  }
  const { PlayScreen } = uiOf(view.kind);
  const panel = (
    <>
      {view.stage === 'waiting' && (view.you === 'owner' ? <EmptySeat /> : <FreeSeat />)}
      {showsChat && (
        <section aria-label={t('chat.title')} className="card flex h-80 shrink-0 grow flex-col p-3">
          <Chat />
        </section>
      )}
    </>
  );
  return (
    <>
      <h1 className="sr-only">{t('room.title')}</h1>
      <Toolbar hasChat={!showsChat} />
      {/* They come first, so that Shift and Tab reach them from the board. */}
      {view.you !== 'guest' && view.stage !== 'finished' && <OfferPrompt seat={view.you} />}
      {view.you !== 'guest' && <ClaimPrompt seat={view.you} />}
      {view.tournament && view.you !== 'guest' && view.stage !== 'finished' && <TournamentPrompts seat={view.you} />}
      {isLeftWaiting && !view.offer && <PushPrompt />}
      <PlayScreen view={view} panel={panel} />
    </>
  );
}
