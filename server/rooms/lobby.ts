import { EventEmitter } from 'node:events';
import { LOBBY_PAGE_SIZE } from '@/lib/protocol/limits';
import type { Listing } from '@/lib/protocol/room';
import { parseSettings, type Room } from '@/lib/room/room';
import type { Store } from '../store/store';
import type { Watcher } from './rooms';
import { summaryOf } from './summary';

/** Null for a room that the lobby does not list. */
function listedGreeting(room: Room): string | null {
  const summary = summaryOf(room);
  return summary.public && summary.stage === 'waiting' ? summary.greeting : null;
}

export class Lobby extends EventEmitter<{ changed: [] }> implements Watcher {
  constructor(private readonly store: Pick<Store, 'openGames'>) {
    super();
  }

  async page(number: number): Promise<Listing[]> {
    const games = await this.store.openGames((number - 1) * LOBBY_PAGE_SIZE, LOBBY_PAGE_SIZE);
    return games.map(({ id, owner, greeting, settings }) => ({
      game: id,
      owner,
      message: greeting,
      ...parseSettings(settings),
    }));
  }

  changed(before: Room, after: Room): void {
    if (listedGreeting(before) !== listedGreeting(after)) this.emit('changed');
  }
}
