import { dueAt } from '@/lib/room/deadlines';
import type { Room } from '@/lib/room/room';
import type { Jobs } from '../runtime/jobs';
import { secureRandom } from '../runtime/secrets';
import type { Outages } from './outages';
import type { Presence } from './presence';
import type { RoomListener, Rooms } from './rooms';

/** What falls due later than this is left for maintenance to come back to. */
export const HORIZON_MS = 10 * 60_000;
const RETRY_MS = 1_000;

/** Steps in when time runs out, with an ordinary command. */
export class Timers implements RoomListener {
  private readonly armed = new Map<string, { readonly due: number; readonly disarm: () => void }>();

  constructor(
    private readonly rooms: Rooms,
    private readonly jobs: Jobs,
    private readonly presence: Presence,
    outages: Outages,
  ) {
    outages.on('over', () => {
      // Reading a room gives its time back.
      for (const game of new Set([...this.armed.keys(), ...rooms.cache.heldIds()]))
        void jobs.run(() => rooms.read(game));
    });
  }

  changed(_before: Room, after: Room): void {
    this.loaded(after);
  }

  loaded(room: Room): void {
    const due = dueAt(room);
    if (this.armed.get(room.id)?.due === due) return;
    this.disarm(room.id);
    if (due !== null && due - this.jobs.now() <= HORIZON_MS) this.arm(room.id, due);
  }

  private disarm(game: string): void {
    this.armed.get(game)?.disarm();
    this.armed.delete(game);
  }

  private arm(game: string, due: number): void {
    const disarm = this.jobs.after(Math.max(0, due - this.jobs.now()), () => this.ring(game));
    this.armed.set(game, { due, disarm });
  }

  private async ring(game: string): Promise<void> {
    this.armed.delete(game);
    try {
      const seenAt = this.presence.sightingsIn(game);
      await this.rooms.submitSystem(game, { type: 'expire', random: secureRandom, seenAt });
      // A timer can ring a moment early, and then nothing has changed.
      const room = await this.rooms.read(game);
      if (room) this.loaded(room);
    } catch (error) {
      if (!this.armed.has(game)) this.arm(game, this.jobs.now() + RETRY_MS);
      throw error;
    }
  }
}
