import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { RoomView } from '@/lib/room/view';
import type { RoomConnection, RoomState } from './connection';

export const ConnectionContext = createContext<RoomConnection | null>(null);

export function useConnection(): RoomConnection {
  const connection = use(ConnectionContext);
  if (!connection) throw new Error('This component belongs inside a room');
  return connection;
}

export function useRoom<Part>(select: (state: RoomState) => Part): Part {
  return useStore(useConnection().state, select);
}

export function useView(): RoomView {
  const view = useRoom((state) => state.view);
  if (!view) throw new Error('This component belongs inside a room that has its view');
  return view;
}
