import type { Room } from '@/lib/room/room';
import type { Jobs } from '../runtime/jobs';
import type { RoomListener, Rooms } from './rooms';

/** Lets a request wait for the next change in a game, or in which games a player has. */
export class LongPolls implements RoomListener {
  /** By the id of a game or a player. */
  private readonly waiting = new Map<string, Set<() => void>>();

  constructor(
    private readonly rooms: Rooms,
    private readonly jobs: Jobs,
  ) {}

  changed(_before: Room, after: Room): void {
    this.wake(after.id);
  }

  wake(id: string): void {
    for (const wake of this.waiting.get(id) ?? []) wake();
  }

  wakeAll(): void {
    for (const id of this.waiting.keys()) this.wake(id);
  }

  /** Resolves once the game's seq is no longer `seq`, or the time is up, or the caller has gone. */
  after(game: string, seq: number, milliseconds: number, signal: AbortSignal): Promise<void> {
    return this.until([game], async () => (await this.rooms.read(game))?.seq !== seq, milliseconds, signal);
  }

  /** The same for any of these ids. `hasChanged` finds a change that came before the wait began. */
  async until(
    ids: readonly string[],
    hasChanged: () => Promise<boolean>,
    milliseconds: number,
    signal: AbortSignal,
  ): Promise<void> {
    let wake = (): void => undefined;
    const woken = new Promise<void>((resolve) => (wake = resolve));
    for (const id of ids) this.waiting.set(id, (this.waiting.get(id) ?? new Set()).add(wake));
    const cancel = this.jobs.after(milliseconds, wake);
    signal.addEventListener('abort', wake);
    try {
      if (!(await hasChanged()) && !signal.aborted) await woken;
    } finally {
      cancel();
      signal.removeEventListener('abort', wake);
      for (const id of ids)
        if (this.waiting.get(id)?.delete(wake) && this.waiting.get(id)?.size === 0) this.waiting.delete(id);
    }
  }
}
