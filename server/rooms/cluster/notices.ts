import { inParts } from '../../parts';
import type { Exchange } from '../../store/connection';
import { Lobby } from '../lobby';
import { Rooms } from '../rooms';
import { Schedule } from '../schedule';
import { gathering, ITEMS_A_MESSAGE } from './batches';

/** Notices get lost with a process or a connection, and a script on a socket may never ask whether it is behind. */
const RECHECK_MS = 3_000;

/** A null seq is for a game that was deleted. */
type Notice = readonly [game: string, seq: number | null];

/** Tells the other processes which games have changed, and catches up with theirs. */
export function shareChanges(exchange: Exchange, rooms: Rooms, lobby: Lobby, schedule: Schedule): void {
  const tell = gathering<Notice>((notices) => {
    for (const part of inParts(notices, ITEMS_A_MESSAGE)) exchange.send('changed', part);
  });
  rooms.watch({
    changed: (_before, { id, seq }, isOwn) => isOwn && tell([id, seq]),
    removed: (game, isOwn) => isOwn && tell([game, null]),
  });
  exchange.listen('changed', (notices: Notice[]) => {
    for (const [game, seq] of notices) if (seq === null) rooms.forget(game, false);
    void schedule.run(() => Promise.all(notices.map(([game, seq]) => rooms.follow(game, seq ?? 0))));
  });
  schedule.every(RECHECK_MS, () => Promise.all(rooms.cache.heldIds().map((game) => rooms.follow(game, Infinity))));

  const tellLobby = gathering<null>(() => exchange.send('lobby', null));
  lobby.on('changed', (isHearsay) => isHearsay ?? tellLobby(null));
  exchange.listen('lobby', () => lobby.emit('changed', true));
}
