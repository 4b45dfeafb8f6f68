import type { Logger } from 'pino';
import type { Store } from '../store/store';
import type { Workers } from '../workers/workers';
import { Computer } from './computer';
import { Lobby } from './lobby';
import { Presence } from './presence';
import { Rooms } from './rooms';

/** The rooms and all that attends to them: what the doors are given in place of the store. */
export interface House {
  readonly rooms: Rooms;
  readonly presence: Presence;
  readonly lobby: Lobby;
  readonly computer: Computer;
  readonly records: Pick<Store, 'tallies' | 'totalsByRuleset' | 'ping'>;
}

export function openHouse(store: Store, workers: Workers, logger: Logger): House {
  const rooms = new Rooms(store, logger);
  const presence = new Presence();
  const lobby = new Lobby(store);
  const computer = new Computer(rooms, store, workers, logger);
  for (const watcher of [presence, lobby, computer]) rooms.watch(watcher);
  return { rooms, presence, lobby, computer, records: store };
}
