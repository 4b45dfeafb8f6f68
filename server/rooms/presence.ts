import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Room } from '@/lib/room/room';
import { bySeat, SEATS, type BySeat, type Seat } from '@/lib/seat';
import type { Watcher } from './rooms';

export const HTTP_PRESENCE_MS = 10 * 60_000;
const REMEMBERED_SOCKET_SEATS = 100_000;

function keyOf(game: string, seat: Seat): string {
  return `${game}:${seat}`;
}

/** A seat is present while it has a socket. For one that has never had a socket, an HTTP call counts for a while. */
export class Presence extends EventEmitter<Record<'joined' | 'left', [game: string, seat: Seat]>> implements Watcher {
  private readonly sockets = new Map<string, number>();
  private readonly recentCalls = new Map<string, NodeJS.Timeout>();
  private readonly socketSeats = new LRUCache<string, true>({ max: REMEMBERED_SOCKET_SEATS });

  in(room: Room): BySeat<boolean> {
    return bySeat((seat) => room.seats[seat]?.type === 'computer' || this.has(keyOf(room.id, seat)));
  }

  changed(before: Room, after: Room): void {
    for (const seat of SEATS.filter((one) => after.seats[one] && !before.seats[one])) {
      if (after.seats[seat]?.type === 'computer') this.emit('joined', after.id, seat);
      else this.called(after.id, seat);
    }
  }

  called(game: string, seat: Seat): void {
    this.change(game, seat, (key) => {
      if (this.socketSeats.has(key)) return;
      clearTimeout(this.recentCalls.get(key));
      const lapse = (): void => this.change(game, seat, () => this.recentCalls.delete(key));
      this.recentCalls.set(key, setTimeout(lapse, HTTP_PRESENCE_MS).unref());
    });
  }

  connected(game: string, seat: Seat): void {
    this.change(game, seat, (key) => {
      clearTimeout(this.recentCalls.get(key));
      this.recentCalls.delete(key);
      this.socketSeats.set(key, true);
      this.sockets.set(key, (this.sockets.get(key) ?? 0) + 1);
    });
  }

  disconnected(game: string, seat: Seat): void {
    this.change(game, seat, (key) => {
      const left = (this.sockets.get(key) ?? 0) - 1;
      if (left > 0) this.sockets.set(key, left);
      else this.sockets.delete(key);
    });
  }

  private has(key: string): boolean {
    return this.sockets.has(key) || this.recentCalls.has(key);
  }

  private change(game: string, seat: Seat, update: (key: string) => void): void {
    const key = keyOf(game, seat);
    const was = this.has(key);
    update(key);
    if (this.has(key) !== was) this.emit(was ? 'left' : 'joined', game, seat);
  }
}
