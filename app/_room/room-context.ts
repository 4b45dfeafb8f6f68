import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Connection, RoomState } from './connection';

export const ConnectionContext = createContext<Connection | null>(null);

export function useConnection(): Connection {
  const connection = use(ConnectionContext);
  if (!connection) throw new Error('This component belongs inside a room');
  return connection;
}

export function useRoom<Part>(select: (state: RoomState) => Part): Part {
  return useStore(useConnection().state, select);
}
