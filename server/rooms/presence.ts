import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Attendance } from '@/lib/protocol/socket';
import type { Member } from '@/lib/room/member';
import type { Room } from '@/lib/room/room';
import { bySeat, SEATS } from '@/lib/seat';
import type { Watcher } from './rooms';
import type { Schedule } from './schedule';

export const HTTP_PRESENCE_MS = 10 * 60_000;
const REMEMBERED_MEMBERS = 100_000;

function keyOf(game: string, member: Member): string {
  return `${game}:${member}`;
}

/** A member is present while it has a socket. For one that has never had a socket, an HTTP call counts for a while. */
export class Presence
  extends EventEmitter<Record<'joined' | 'left', [game: string, member: Member]>>
  implements Watcher
{
  private readonly sockets = new Map<string, number>();
  /** For each recent call, the function that calls off its lapse. */
  private readonly recentCalls = new Map<string, () => void>();
  private readonly socketUsers = new LRUCache<string, true>({ max: REMEMBERED_MEMBERS });
  private readonly leftAt = new LRUCache<string, number>({ max: REMEMBERED_MEMBERS });

  constructor(private readonly schedule: Schedule) {
    super();
  }

  has(game: string, member: Member): boolean {
    return this.sockets.has(keyOf(game, member)) || this.recentCalls.has(keyOf(game, member));
  }

  in({ id, seats, guests }: Room): Attendance {
    const present = bySeat((seat) => seats[seat]?.type === 'computer' || this.has(id, seat));
    // Nobody counts as away for the time that the server was down.
    const awaySince = bySeat((seat) =>
      present[seat] ? null : (this.leftAt.get(keyOf(id, seat)) ?? this.schedule.startedAt),
    );
    const watching = [...guests.keys()].filter((guest) => this.has(id, `guest:${guest}`));
    return { present, awaySince, watching, now: this.schedule.now() };
  }

  changed(before: Room, after: Room): void {
    if (before.seats.player && !after.seats.player) this.forget(after.id, 'player');
    if (before.seq > 0 && after.guests.length > before.guests.length)
      this.called(after.id, `guest:${before.guests.length}`);
    for (const seat of SEATS.filter((one) => after.seats[one] && !before.seats[one])) {
      if (after.seats[seat]?.type === 'computer') this.emit('joined', after.id, seat);
      else if (after.series && before.seq === 0 && this.socketUsers.has(keyOf(after.series.previous, seat))) {
        // Its page is about to follow into the rematch, or else has been closed.
        this.socketUsers.set(keyOf(after.id, seat), true);
        this.leftAt.set(keyOf(after.id, seat), this.schedule.now());
      } else this.called(after.id, seat);
    }
  }

  called(game: string, member: Member): void {
    this.change(game, member, (key) => {
      if (this.socketUsers.has(key)) return;
      this.recentCalls.get(key)?.();
      const lapse = (): void => this.change(game, member, () => this.recentCalls.delete(key));
      this.recentCalls.set(key, this.schedule.after(HTTP_PRESENCE_MS, lapse));
    });
  }

  connected(game: string, member: Member): void {
    this.change(game, member, (key) => {
      this.forget(game, member);
      this.socketUsers.set(key, true);
      this.sockets.set(key, (this.sockets.get(key) ?? 0) + 1);
    });
  }

  disconnected(game: string, member: Member): void {
    this.change(game, member, (key) => {
      const left = (this.sockets.get(key) ?? 0) - 1;
      if (left > 0) this.sockets.set(key, left);
      else this.sockets.delete(key);
    });
  }

  private forget(game: string, member: Member): void {
    const key = keyOf(game, member);
    this.recentCalls.get(key)?.();
    this.recentCalls.delete(key);
    this.socketUsers.delete(key);
  }

  private change(game: string, member: Member, update: (key: string) => void): void {
    const was = this.has(game, member);
    update(keyOf(game, member));
    if (this.has(game, member) === was) return;
    if (was) this.leftAt.set(keyOf(game, member), this.schedule.now());
    this.emit(was ? 'left' : 'joined', game, member);
  }
}
