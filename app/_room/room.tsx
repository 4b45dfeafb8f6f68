'use client';

import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { Overview } from '@/lib/protocol/room';
import { useApi } from '../_browser/api';
import { tabSeats, useHeldSeats } from '../_browser/seats';
import { useHydrated } from '../_ui/hydrated';
import { Loading, Pending } from '../_ui/problem';
import { JoinScreen } from './doorstep';
import { HandoffArrival, useCodeInAddress } from './handoff';
import { ReplayPage } from './interior';
import { OwnInvitation, SeatChooser } from './seat-choice';
import { ConnectedRoom } from './seated';

interface Props {
  readonly game: string;
  /** Whether the address was the invitation's. */
  readonly invited?: boolean;
}

/** Decides what this browser is to the game: a player, the holder of both seats, or a visitor. */
export function RoomGate({ game, invited = false }: Props): ReactNode {
  const tokens = useHeldSeats().filter((held) => held.game === game);
  const seats = tokens.filter(({ seat }) => seat !== 'guest');
  const code = useCodeInAddress();
  const [wasUnseated, setUnseated] = useState(false);
  const playing = tabSeats.use().playing[game];
  const [isAsking, setAsking] = useState(invited);
  const held = seats.length === 0 || playing === 'guest' ? tokens : seats;
  const current = held.find(({ seat }) => seat === playing) ?? (held.length === 1 ? held[0] : undefined);
  const isHostAtInvitation = isAsking && current?.seat === 'owner' && held.length === 1;
  const asksForReplay = useSearchParams().has('round');
  const isVisitor = held.length === 0;
  const needsOverview = !current || isHostAtInvitation;
  const isHydrated = useHydrated();
  const { data: overview, error } = useApi<Overview>(
    isHydrated && needsOverview ? `/games/${encodeURIComponent(game)}` : null,
  );

  if (!isHydrated) return <Loading />;
  if (code) return <HandoffArrival key={code} game={game} code={code} />;
  if (isVisitor || (asksForReplay && !current)) {
    if (!overview && !error) return <Loading />;
    if (overview?.ending && overview.ending !== 'cancelled') return <ReplayPage game={game} you={null} />;
  }
  if (isVisitor || error?.code === 'no_such_game') return <JoinScreen game={game} wasUnseated={wasUnseated} />;
  if (current && !isHostAtInvitation)
    return (
      <ConnectedRoom key={current.session} held={current} onUnseated={() => setUnseated(current.seat === 'player')} />
    );
  if (!overview) return <Pending problem={error} />;
  if (!current) return <SeatChooser overview={overview} />;
  return <OwnInvitation overview={overview} onResume={() => setAsking(false)} />;
}
