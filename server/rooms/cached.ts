import { advance, parseEvents } from '@/lib/room/fold';
import { type Actor, actorSchema } from '@/lib/room/member';
import type { Room } from '@/lib/room/room';
import type { Entry } from '../store/records';

/** A room in memory. It holds committed state only, and may be behind the log. */
export class Cached {
  /** By sender and id, the first answer to each command that came with one. */
  private readonly answers = new Map<string, Map<string, string>>();

  constructor(public room: Room) {}

  answerTo(by: Actor, commandId: string | null): string | undefined {
    return commandId === null ? undefined : this.answers.get(by)?.get(commandId);
  }

  /** The room as a stored entry would leave it. */
  replay({ by, at, events }: Entry): Room {
    return advance(this.room, { by: actorSchema.parse(by), at, events: parseEvents(this.room, events) });
  }

  remember({ by, commandId, answer }: Entry, room: Room): void {
    if (commandId !== null)
      this.answers.set(by, (this.answers.get(by) ?? new Map<string, string>()).set(commandId, answer));
    // A seat that was reopened starts afresh.
    if (this.room.seats.player && !room.seats.player) this.answers.delete('player');
    this.room = room;
  }
}
