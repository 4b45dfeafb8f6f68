import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { markFinished, playInThisTab, type HeldSeat } from '../_browser/seats';
import { Connection } from './connection';
import { Doorstep } from './doorstep';
import { screensOf } from './games';
import { Invitation } from './invitation';
import { ConnectionContext } from './room-context';

export function Seated({ held: { game, seat, session } }: { held: HeldSeat }): ReactNode {
  const t = useTranslations('room');
  const [connection] = useState(() => new Connection({ game, session }));
  const view = useStore(connection.state, (state) => state.view);
  const link = useStore(connection.state, (state) => state.link);
  const stage = view?.stage;

  useEffect(() => connection.open(), [connection]);
  useEffect(() => playInThisTab(game, seat), [game, seat]);
  useEffect(() => {
    if (stage === 'finished') markFinished(game);
    // The invitee places at the invitation's address, and plays at the game's.
    const hasLeftInvitation = seat === 'owner' || stage === 'playing' || stage === 'finished';
    if (hasLeftInvitation && location.pathname !== `/game/${game}`) history.replaceState(null, '', `/game/${game}`);
  }, [game, seat, stage]);

  if (link === 'refused') return <Doorstep game={game} />;
  if (!view) {
    return (
      <p role="status" className="px-4 py-16 text-center text-muted">
        {t(link === 'lost' ? 'lost' : 'connecting')}
      </p>
    );
  }
  const { Table } = screensOf(view.kind);
  return (
    <ConnectionContext value={connection}>
      <h1 className="sr-only">{t('title')}</h1>
      <Table view={view} seat={seat} panel={stage === 'waiting' && <Invitation game={game} isPublic={view.public} />} />
    </ConnectionContext>
  );
}
