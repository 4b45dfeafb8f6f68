import { closed } from '@/lib/room/commands/closing';
import { advance, parseEvents, parseSettings } from '@/lib/room/fold';
import { type Actor, actorSchema } from '@/lib/room/member';
import { emptyRoom, type Room, stageOf } from '@/lib/room/room';
import { readEntry, readJson } from '../store/json';
import type { EntryRow, StoredEntry, StoredJson } from '../store/records';

/** A room in memory. It holds committed state only, and may be behind the log. */
export class CachedRoom {
  /** The first seq that is missing, in a log that goes on after it. Nothing more is read from such a log, or added to it. */
  gapAt: number | null = null;
  /** By sender and id, the first answer to each command that came with one. */
  private readonly answers = new Map<string, Map<string, string>>();

  constructor(public room: Room) {}

  /** From a game's whole log. */
  static load(id: string, settings: StoredJson, entries: readonly StoredEntry[]): CachedRoom {
    const cached = new CachedRoom(emptyRoom(id, parseSettings(readJson(settings))));
    // A game is stored together with its first entry.
    if (entries.length === 0) cached.endAtGap(0);
    else cached.replay(entries);
    return cached;
  }

  answerTo(by: Actor, commandId: string | null): string | undefined {
    return commandId === null ? undefined : this.answers.get(by)?.get(commandId);
  }

  /** Applies stored entries in turn, and calls `onChange` after each. At a gap it stops, and the game is abandoned. */
  replay(entries: readonly StoredEntry[], onChange?: (before: Room) => void): void {
    for (const stored of entries) {
      const before = this.room;
      if (stored.seq !== before.seq + 1) {
        this.endAtGap(stored.at);
        return this.room === before ? undefined : onChange?.(before);
      }
      try {
        const entry = readEntry(stored);
        const events = parseEvents(before, entry.events);
        this.remember(entry, advance(before, { by: actorSchema.parse(entry.by), at: entry.at, events }));
      } catch (cause) {
        throw new Error(`Entry ${stored.seq} of its log does not replay`, { cause });
      }
      onChange?.(before);
    }
  }

  remember({ by, commandId, answer }: EntryRow, room: Room): void {
    if (commandId !== null)
      this.answers.set(by, (this.answers.get(by) ?? new Map<string, string>()).set(commandId, answer));
    // A seat that was reopened starts afresh.
    if (this.room.seats.player && !room.seats.player) this.answers.delete('player');
    this.room = room;
  }

  private endAtGap(at: number): void {
    this.gapAt = this.room.seq + 1;
    if (stageOf(this.room) !== 'finished')
      this.room = advance(this.room, { by: 'house', at, events: [closed('abandoned')] });
  }
}
