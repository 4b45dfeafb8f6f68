import type { Namespace } from 'socket.io';
import type { LobbyEvents } from '@/lib/protocol/socket';
import type { Lobby } from '../rooms/lobby';

/** Each notice makes every open lobby page ask for the list, so changes are gathered for this long. */
const GATHER_MS = 200;

export function sendLobbyNotices(lobby: Lobby, listeners: Pick<Namespace<object, LobbyEvents>, 'emit'>): void {
  let gathering = false;
  lobby.on('changed', () => {
    if (gathering) return;
    gathering = true;
    setTimeout(() => {
      gathering = false;
      listeners.emit('changed');
    }, GATHER_MS).unref();
  });
}
