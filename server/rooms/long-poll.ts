import type { Room } from '@/lib/room/room';
import type { Jobs } from '../runtime/jobs';
import type { RoomListener, Rooms } from './rooms';

/** Lets a request wait for the next change in a game. */
export class LongPolls implements RoomListener {
  private readonly waiting = new Map<string, Set<() => void>>();

  constructor(
    private readonly rooms: Rooms,
    private readonly jobs: Jobs,
  ) {}

  changed(_before: Room, after: Room): void {
    for (const wake of this.waiting.get(after.id) ?? []) wake();
  }

  wakeAll(): void {
    for (const waiters of this.waiting.values()) for (const wake of waiters) wake();
  }

  /** Resolves once the game's seq is no longer `seq`, or the time is up, or the caller has gone. */
  async after(game: string, seq: number, milliseconds: number, signal: AbortSignal): Promise<void> {
    let wake = (): void => undefined;
    const woken = new Promise<void>((resolve) => (wake = resolve));
    const waiters = this.waiting.get(game) ?? new Set();
    this.waiting.set(game, waiters.add(wake));
    const cancel = this.jobs.after(milliseconds, wake);
    signal.addEventListener('abort', wake);
    try {
      if ((await this.rooms.read(game))?.seq === seq && !signal.aborted) await woken;
    } finally {
      cancel();
      if (waiters.delete(wake) && waiters.size === 0) this.waiting.delete(game);
    }
  }
}
