import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { isOnDevice } from '../_browser/device';
import { dropSeat, followInto, type HeldSeat, markFinished, playInThisTab } from '../_browser/seats';
import { lazy } from '../_ui/lazy';
import { Loading } from '../_ui/notices';
import { ConnectionContext, type RoomConnection } from './connection';

/** A seated player has no need of it. */
export const JoinScreen = lazy(() => import('./join-screen').then((loaded) => loaded.JoinScreen), {
  Fallback: Loading,
});

interface Props {
  readonly connection: RoomConnection;
  readonly held: HeldSeat;
  readonly onUnseated?: () => void;
  /** Shown once there is a view. */
  readonly children: ReactNode;
}

/** Keeps a connection open, and the address and the seats that this browser holds in step with it. */
export function ConnectedRoom({
  connection,
  held: { game, seat, session, finished },
  onUnseated,
  children,
}: Props): ReactNode {
  const t = useTranslations('room');
  const router = useRouter();
  const status = useStore(connection.state, (state) => state.status);
  const stage = useStore(connection.state, ({ view }) => view?.stage);

  useEffect(() => {
    if (!finished) connection.state.setState({ isEndNews: true });
  }, [connection, finished]);
  useEffect(() => connection.open(), [connection]);
  useEffect(() => playInThisTab(game, seat), [game, seat]);
  useEffect(() => {
    const { view } = connection.state.getState();
    if (view?.stage === 'finished') markFinished(game, seat, view);
    else if (status === 'deleted') markFinished(game, seat);
    // The invitee places at the invitation's address, and plays at the game's.
    const hasLeftInvitation = seat === 'owner' || stage === 'playing' || stage === 'finished';
    if (hasLeftInvitation && location.pathname !== `/game/${game}`) history.replaceState(null, '', `/game/${game}`);
  }, [connection, game, seat, stage, status]);
  const leave = useEffectEvent(() => {
    onUnseated?.();
    dropSeat(game, session);
  });
  useEffect(() => {
    if (status === 'unseated') leave();
  }, [status]);
  useEffect(
    () =>
      connection.state.subscribe(({ view }, { view: before }) => {
        if (!view?.next || before?.next) return;
        followInto(view.next, { seat, session });
        // Someone who comes back to look at an old game stays in it.
        if (before) router.push(`/game/${view.next}`);
      }),
    [connection, router, seat, session],
  );

  if (status === 'deleted') return <JoinScreen game={game} />;
  if (!stage) {
    return (
      <p role="status" className="px-4 py-16 text-center text-muted">
        {t(status !== 'lost' ? 'connecting' : isOnDevice(game) ? 'stalled' : 'lost')}
      </p>
    );
  }
  return <ConnectionContext value={connection}>{children}</ConnectionContext>;
}
