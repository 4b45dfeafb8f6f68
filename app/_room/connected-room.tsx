import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { dropSeat, followInto, type HeldSeat, markFinished, playInThisTab } from '../_browser/seats';
import { ConnectionContext, RoomConnection } from './connection';
import { JoinScreen } from './join-screen';
import { RoomLayout } from './room-layout';

export function ConnectedRoom({
  held: { game, seat, session },
  onUnseated,
}: {
  held: HeldSeat;
  onUnseated: () => void;
}): ReactNode {
  const t = useTranslations('room');
  const router = useRouter();
  const [connection] = useState(() => new RoomConnection({ game, session }));
  const status = useStore(connection.state, (state) => state.status);
  const stage = useStore(connection.state, ({ view }) => view?.stage);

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
    onUnseated();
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
        {t(status === 'lost' ? 'lost' : 'connecting')}
      </p>
    );
  }
  return (
    <ConnectionContext value={connection}>
      <RoomLayout />
    </ConnectionContext>
  );
}
