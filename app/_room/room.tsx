'use client';

import dynamic from 'next/dynamic';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { Overview } from '@/lib/protocol/room';
import { useApi } from '../_browser/api';
import { tabSeats, useHeldSeats } from '../_browser/seats';
import { useHydrated } from '../_ui/hydrated';
import { Loading, Pending } from '../_ui/problem';
import { Doorstep } from './doorstep';
import { codeInAddress, HandoffArrival } from './handoff';
import { OwnInvitation, SeatChooser } from './seat-choice';
import { Seated } from './seated';

const ReplayPage = dynamic(() => import('./replay/replay').then((loaded) => loaded.ReplayPage), {
  loading: Loading,
});

interface Props {
  readonly game: string;
  /** Whether the address was the invitation's. */
  readonly invited?: boolean;
}

/** Decides what this browser is to the game: a player, the holder of both seats, or a visitor. */
export function Room({ game, invited = false }: Props): ReactNode {
  const tokens = useHeldSeats().filter((held) => held.game === game);
  const seats = tokens.filter(({ seat }) => seat !== 'guest');
  const [isArriving, setArriving] = useState(true);
  const playing = tabSeats.use().playing[game];
  const [isAsking, setAsking] = useState(invited);
  const held = seats.length === 0 || playing === 'guest' ? tokens : seats;
  const current = held.find(({ seat }) => seat === playing) ?? (held.length === 1 ? held[0] : undefined);
  const isHostAtInvitation = isAsking && current?.seat === 'owner' && held.length === 1;
  const asksForReplay = useSearchParams().has('round');
  const isVisitor = held.length === 0;
  const needsOverview = isVisitor || asksForReplay || isHostAtInvitation || (held.length > 1 && !current);
  const isHydrated = useHydrated();
  const { data: overview, error } = useApi<Overview>(
    isHydrated && needsOverview ? `/games/${encodeURIComponent(game)}` : null,
  );

  if (!isHydrated) return <Loading />;
  const code = isArriving && codeInAddress();
  if (code) return <HandoffArrival game={game} code={code} onDone={() => setArriving(false)} />;
  if (isVisitor || asksForReplay) {
    if (!overview && !error) return <Loading />;
    if (overview?.ending && overview.ending !== 'cancelled') return <ReplayPage game={game} isMember={!isVisitor} />;
  }
  if (isVisitor || error?.code === 'no_such_game') return <Doorstep game={game} />;
  if (current && !isHostAtInvitation) return <Seated key={current.session} held={current} />;
  if (!overview) return <Pending problem={error} />;
  if (!current) return <SeatChooser overview={overview} />;
  return <OwnInvitation overview={overview} onResume={() => setAsking(false)} />;
}
