import { useEffect } from 'react';
import { io, type Socket } from 'socket.io-client';
import type { SWRResponse } from 'swr';
import { LOBBY_NAMESPACE } from '@/lib/protocol/limits';
import type { Listing } from '@/lib/protocol/room';
import type { LobbyEvents } from '@/lib/protocol/socket';
import { useApi, type RequestFailed } from '../_browser/api';
import { SOCKET_OPTIONS } from '../_browser/sockets';

/** One page of the open games, read again whenever the server says that they changed. */
export function useOpenGames(page: number): SWRResponse<Listing[], RequestFailed> {
  const games = useApi<Listing[]>(`/games?page=${page}`, { keepPreviousData: true });
  const { mutate } = games;
  useEffect(() => {
    const socket: Socket<LobbyEvents> = io(LOBBY_NAMESPACE, SOCKET_OPTIONS);
    const reread = (): void => void mutate();
    socket.on('connect', reread).on('changed', reread).on('disconnect', reread);
    return () => void socket.off().disconnect();
  }, [mutate]);
  return games;
}
