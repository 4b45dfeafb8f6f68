import { useEffect, useState } from 'react';
import type { Socket } from 'socket.io-client';
import type { SWRResponse } from 'swr';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import type { Listing, LiveListing } from '@/lib/protocol/room';
import type { LobbyEvents } from '@/lib/protocol/socket';
import { useApi, type RequestFailed } from '../_browser/api';
import { openSocket } from '../_browser/sockets';

interface Listings {
  readonly open: SWRResponse<Listing[], RequestFailed>;
  readonly live: readonly LiveListing[];
}

/** One page of the open games, and the newest in play, read again whenever the server says that they changed. */
export function useListings(page: number): Listings {
  const open = useApi<Listing[]>(`/games?page=${page}`, { keepPreviousData: true });
  const { data: live = [], mutate: rereadLive } = useApi<LiveListing[]>('/games/live');
  const { mutate: rereadOpen } = open;
  useEffect(() => {
    const socket: Socket<LobbyEvents> = openSocket(LOBBY_NAMESPACE);
    const reread = (): void => void Promise.all([rereadOpen(), rereadLive()]);
    socket.on('connect', reread).on('changed', reread).on('disconnect', reread);
    return () => void socket.off().disconnect();
  }, [rereadOpen, rereadLive]);
  return { open, live };
}

/** Games that come while the page is open go to the end, so that they push no row from under a finger. */
export function useInOrderSeen<Game extends Listing>(games: readonly Game[] = []): Game[] {
  const [seen, setSeen] = useState<readonly string[]>([]);
  const listed = games.map(({ game }) => game);
  const order = [...new Set([...seen.filter((game) => listed.includes(game)), ...listed])];
  if (order.join() !== seen.join()) setSeen(order);
  return games.toSorted((a, b) => order.indexOf(a.game) - order.indexOf(b.game));
}
