import { advance, parseEvents } from '@/lib/room/fold';
import { type Actor, actorSchema } from '@/lib/room/member';
import type { Room } from '@/lib/room/room';
import { isSeat } from '@/lib/seat';
import type { Entry } from '../store/records';

/** A room in memory. It holds committed state only, and may be behind the log. */
export class Cached {
  /** The first answer to each command that came with an id. */
  private readonly answers = new Map<string, string>();

  constructor(public room: Room) {}

  answerTo(by: Actor, commandId: string | null): string | undefined {
    return commandId === null ? undefined : this.answers.get(this.answerKey(by, commandId));
  }

  /** The room as a stored entry would leave it. */
  replay({ by, at, events }: Entry): Room {
    return advance(this.room, { by: actorSchema.parse(by), at, events: parseEvents(this.room, events) });
  }

  remember({ by, commandId, answer }: Entry, room: Room): void {
    if (commandId !== null) this.answers.set(this.answerKey(actorSchema.parse(by), commandId), answer);
    this.room = room;
  }

  /** A seat that was reopened starts afresh. */
  private answerKey(by: Actor, commandId: string): string {
    const occupant = isSeat(by) ? this.room.seats[by] : null;
    return `${occupant?.type === 'person' ? occupant.tokenHash : by}:${commandId}`;
  }
}
