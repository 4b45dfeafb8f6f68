import { useEffect } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { SWRResponse } from 'swr';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import type { Listing, LiveListing } from '@/lib/protocol/room';
import type { LobbyEvents } from '@/lib/protocol/socket';
import { useApi, type RequestFailed } from '../_browser/api';
import { SOCKET_OPTIONS } from '../_browser/sockets';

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
    const socket: Socket<LobbyEvents> = io(LOBBY_NAMESPACE, SOCKET_OPTIONS);
    const reread = (): void => void Promise.all([rereadOpen(), rereadLive()]);
    socket.on('connect', reread).on('changed', reread).on('disconnect', reread);
    return () => void socket.off().disconnect();
  }, [rereadOpen, rereadLive]);
  return { open, live };
}
