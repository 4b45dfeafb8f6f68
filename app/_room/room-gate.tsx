'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { Overview, SeatCredentials } from '@/lib/protocol/room';
import { SEATS } from '@/lib/seat';
import { RETRYABLE, useApi } from '../_browser/api';
import { isOnDevice } from '../_browser/device';
import { useHandoffCode } from '../_browser/fragment';
import { type HeldSeat, holdSeat, tabSeats, useHeldSeats } from '../_browser/seats';
import { lazy } from '../_ui/lazy';
import { Loading, Pending } from '../_ui/notices';
import { ConnectedRoom, JoinScreen } from './connected-room';
import { ReplayPage, RoomLayout } from './room-layout';
import { SocketConnection } from './socket-connection';
import { useGameTitle } from './turn-alert';
import { usePlayerId } from '../_browser/player';
import { FROM_PROFILE } from '@/lib/pages';

const DeviceRoom = lazy(() => import('../_device/device-room').then((loaded) => loaded.DeviceRoom), {
  Fallback: Loading,
});
const HandoffArrival = lazy(() => import('./handoff').then((loaded) => loaded.HandoffArrival), { Fallback: Loading });
const SeatChooser = lazy(() => import('./second-seat').then((loaded) => loaded.SeatChooser), { Fallback: Loading });
const OwnInvitation = lazy(() => import('./second-seat').then((loaded) => loaded.OwnInvitation), { Fallback: Loading });

function ServerRoom({ held, onUnseated }: { held: HeldSeat; onUnseated: () => void }): ReactNode {
  const [connection] = useState(() => new SocketConnection({ game: held.game, session: held.session }));
  return (
    <ConnectedRoom connection={connection} held={held} onUnseated={onUnseated}>
      <RoomLayout />
    </ConnectedRoom>
  );
}

/** For a game that this browser's player began on another device. */
function OwnSeat({ game, wasUnseated }: { game: string; wasUnseated: boolean }): ReactNode {
  const { error } = useApi<SeatCredentials>([`/games/${game}/connect/me`, {}], {
    onSuccess: ({ seat, session }) => holdSeat(game, seat, session),
  });
  return error && !RETRYABLE.includes(error.code) ? (
    <JoinScreen game={game} wasUnseated={wasUnseated} />
  ) : (
    <Pending problem={error} />
  );
}

interface Props {
  readonly game: string;
  /** Whether the address is the invitation's. */
  readonly invited: boolean;
  readonly asksForReplay: boolean;
}

/** Decides what this browser is to the game: a player, the holder of both seats, or a visitor. */
function RoomGate({ game, invited, asksForReplay }: Props): ReactNode {
  const tokens = useHeldSeats().filter((held) => held.game === game);
  const seats = tokens.filter(({ seat }) => seat !== 'guest');
  const code = useHandoffCode();
  const player = usePlayerId();
  const [lostSeat, setLostSeat] = useState<{ wasReopened: boolean }>();
  const playing = tabSeats.use().playing[game];
  const [isAsking, setAsking] = useState(invited);
  const held = seats.length === 0 || playing === 'guest' ? tokens : seats;
  const current = held.find(({ seat }) => seat === playing) ?? (held.length === 1 ? held[0] : undefined);
  const isHostAtInvitation = isAsking && current?.seat === 'owner' && held.length === 1;
  const isVisitor = held.length === 0;
  const needsOverview = !current || isHostAtInvitation;
  const { data: overview, error } = useApi<Overview>(needsOverview ? `/games/${encodeURIComponent(game)}` : null);

  useGameTitle(current && !isHostAtInvitation ? undefined : overview);

  if (code) return <HandoffArrival key={code} game={game} code={code} />;
  if (isVisitor || (asksForReplay && !current)) {
    if (!overview && !error) return <Loading />;
    if (overview?.ending && overview.ending !== 'cancelled') return <ReplayPage game={game} you={null} />;
  }
  const isSeated = player && !overview?.ending && SEATS.some((seat) => overview?.seats[seat]?.playerId === player);
  const wasUnseated = lostSeat?.wasReopened === true && !overview?.begun;
  if (isVisitor && isSeated) return <OwnSeat game={game} wasUnseated={wasUnseated} />;
  if (isVisitor || error?.code === 'no_such_game') return <JoinScreen game={game} wasUnseated={wasUnseated} />;
  if (current && isOnDevice(game)) return <DeviceRoom held={current} />;
  if (current && !isHostAtInvitation)
    return (
      <ServerRoom
        key={current.session}
        held={current}
        onUnseated={() => setLostSeat({ wasReopened: current.seat === 'player' })}
      />
    );
  if (!overview) return <Pending problem={error} />;
  if (!current) return <SeatChooser overview={overview} />;
  return <OwnInvitation overview={overview} onResume={() => setAsking(false)} />;
}

/** A finished game without its room, and so without its chat. */
function ReplayAlone({ game }: { game: string }): ReactNode {
  useGameTitle(useApi<Overview>(`/games/${encodeURIComponent(game)}`).data);
  return <ReplayPage game={game} you={null} />;
}

/** Reading the query keeps all of this out of the page as it is built, so it runs only in the browser. */
export function RoomAtAddress(): ReactNode {
  const query = useSearchParams();
  const [, place, game = ''] = usePathname().split('/');
  if (query.has(FROM_PROFILE)) return <ReplayAlone key={game} game={game} />;
  return <RoomGate key={game} game={game} invited={place === 'join'} asksForReplay={query.has('round')} />;
}
