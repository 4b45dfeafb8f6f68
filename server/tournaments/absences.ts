import { absentAt } from '@/lib/room/forfeit';
import { type Room, stageOf } from '@/lib/room/room';
import type { Presence } from '../rooms/presence';
import type { RoomListener, Rooms } from '../rooms/rooms';
import type { Jobs } from '../runtime/jobs';

const LOOK_MS = 1_000;

/** Ends a tournament's game when someone who owes a move has been away from it for too long. */
export class Absences implements RoomListener {
  private readonly games = new Map<string, Room>();
  private isLookDue = false;

  constructor(
    private readonly rooms: Rooms,
    private readonly presence: Presence,
    private readonly jobs: Jobs,
  ) {}

  changed(_before: Room, after: Room): void {
    this.loaded(after);
  }

  loaded(room: Room): void {
    if (!room.tournament) return;
    if (stageOf(room) === 'finished') return this.removed(room.id);
    this.games.set(room.id, room);
    this.lookSoon();
  }

  removed(game: string): void {
    this.games.delete(game);
  }

  private lookSoon(): void {
    if (this.isLookDue || this.games.size === 0) return;
    this.isLookDue = true;
    this.jobs.after(LOOK_MS, async () => {
      await Promise.all([...this.games.values()].map((room) => this.jobs.run(() => this.lookAt(room))));
      this.isLookDue = false;
      this.lookSoon();
    });
  }

  private async lookAt(room: Room): Promise<void> {
    const isAnyAbsent = (): boolean => absentAt(room, this.presence.sightingsIn(room.id), this.jobs.now()).length > 0;
    if (!isAnyAbsent()) return;
    // Reading settles any outage, which is nobody's absence.
    const current = await this.rooms.read(room.id);
    if (!current || stageOf(current) === 'finished') return this.removed(room.id);
    await this.rooms.submitSystem(room.id, { type: 'forfeit', seenAt: this.presence.sightingsIn(room.id) });
  }
}
