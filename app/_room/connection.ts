import { createContext, use } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { Credentials, PlayRequest } from '@/lib/protocol/room';
import type { PresenceState } from '@/lib/protocol/socket';
import type { Member } from '@/lib/room/events';
import type { RoomView } from '@/lib/room/view';
import type { Seat } from '@/lib/seat';
import { type Action, api, type ApiError, useAction } from '../_browser/api';

export interface RoomState extends Omit<PresenceState, 'now'> {
  readonly status: 'connecting' | 'open' | 'lost' | 'unseated' | 'deleted';
  readonly view: RoomView | null;
  /** How many lines of the chat come before those in the view. */
  readonly earlierLines: number;
  readonly member: Member | null;
  /** The server's clock, less this page's stopwatch. */
  readonly clockOffset: number;
  /** The seat that left or came back while this page was open, until the next round. */
  readonly cameOrWent: Seat | null;
  /** Whether this browser has yet to mark the game's end, with a sound and the next level. */
  readonly isEndNews?: boolean;
  /** Where two people share a device: how many rounds this one had seen when they last handed it over. */
  readonly roundsSeen?: number | undefined;
}

export function newRoomState(): StoreApi<RoomState> {
  return createStore(() => ({
    status: 'connecting',
    view: null,
    earlierLines: 0,
    present: { owner: true, player: true },
    awaySince: { owner: null, player: null },
    watching: [],
    member: null,
    clockOffset: 0,
    cameOrWent: null,
  }));
}

/** One seat's live view of a game, wherever that game is run. */
export interface RoomConnection {
  readonly credentials: Credentials;
  readonly state: StoreApi<RoomState>;
  /** Connects, and stays connected until the function that it gives is called. */
  open(): () => void;
  /** Sends a move once, and gives what stood in its way, if anything. */
  play(request: PlayRequest): Promise<ApiError | null>;
  /** Says how long its player has done nothing, or with 0 that they are back. */
  tellIdle?(milliseconds: number): void;
  /** Puts some more of the chat's earlier lines in the view. */
  readEarlierChat?(): Promise<void>;
}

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

type Verb = 'setpublic' | 'guests' | 'invitebot' | 'resign' | 'cancel' | 'claim' | 'offer' | 'answer' | 'withdraw';

/** Sends the room a command. What comes of it arrives as a change of the view. */
export function useCommand(): Action<[verb: Verb, body?: object]> {
  const { game, session } = useConnection().credentials;
  return useAction(async (verb: Verb, body: object = {}) => {
    await api(`/games/${game}/${session}/${verb}`, body);
  });
}
