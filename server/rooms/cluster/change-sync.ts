import { chunk } from '@/lib/arrays';
import type { Jobs } from '../../runtime/jobs';
import { batchPerTick } from '../../runtime/queues';
import { type Bus, ITEMS_PER_MESSAGE } from '../../store/bus';
import type { Lobby } from '../lobby';
import type { Rooms } from '../rooms';

/** Notices get lost with a process or a connection, and a script on a socket may never ask whether it is behind. */
const RECHECK_MS = 3_000;

/** A null seq is for a game that was deleted. */
type ChangeMessage = readonly [game: string, seq: number | null];

/** Tells the other processes which games have changed, and catches up with theirs. */
export function syncChanges(bus: Bus, rooms: Rooms, lobby: Lobby, jobs: Jobs): void {
  const tell = batchPerTick<ChangeMessage>((notices) => {
    for (const part of chunk(notices, ITEMS_PER_MESSAGE)) bus.send('changed', part);
  });
  rooms.addListener({
    changed: (_before, { id, seq }, isOwn) => isOwn && tell([id, seq]),
    redacted: (game, seq) => tell([game, seq]),
    removed: (game, isOwn) => isOwn && tell([game, null]),
  });
  bus.listen('changed', (notices: ChangeMessage[]) => {
    for (const [game, seq] of notices) if (seq === null) rooms.forget(game, false);
    void jobs.run(() => Promise.all(notices.map(([game, seq]) => rooms.catchUpTo(game, seq ?? 0))));
  });
  jobs.every(RECHECK_MS, () => Promise.all(rooms.cache.heldIds().map((game) => rooms.catchUpTo(game, Infinity))));

  const tellLobby = batchPerTick<null>(() => bus.send('lobby', null));
  lobby.on('changed', (isRemote) => isRemote ?? tellLobby(null));
  bus.listen('lobby', () => lobby.emit('changed', true));
}
