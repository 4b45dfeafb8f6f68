import type { Room } from '@/lib/room/room';
import type { Rooms, Watcher } from './rooms';
import type { Schedule } from './schedule';

/** Lets a request wait for the next change in a game. */
export class Changes implements Watcher {
  private readonly waiting = new Map<string, Set<() => void>>();

  constructor(
    private readonly rooms: Rooms,
    private readonly schedule: Schedule,
  ) {}

  changed(_before: Room, after: Room): void {
    for (const wake of this.waiting.get(after.id) ?? []) wake();
  }

  wakeAll(): void {
    for (const waiters of this.waiting.values()) for (const wake of waiters) wake();
  }

  /** Resolves once the game's seq is no longer `seq`, or the time is up, or the caller has gone. */
  async after(game: string, seq: number, milliseconds: number, unwanted: AbortSignal): Promise<void> {
    let wake = (): void => undefined;
    const woken = new Promise<void>((resolve) => (wake = resolve));
    const waiters = this.waiting.get(game) ?? new Set();
    this.waiting.set(game, waiters.add(wake));
    const callOff = this.schedule.after(milliseconds, wake);
    unwanted.addEventListener('abort', wake);
    try {
      if ((await this.rooms.read(game))?.seq === seq && !unwanted.aborted) await woken;
    } finally {
      callOff();
      if (waiters.delete(wake) && waiters.size === 0) this.waiting.delete(game);
    }
  }
}
