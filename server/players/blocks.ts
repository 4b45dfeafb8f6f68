import { type Refusal, refuse } from '@/lib/refusal';
import { playerIdOf, type Room } from '@/lib/room/room';
import { SEATS } from '@/lib/seat';
import type { PlayerTable } from '../store/player-table';

const MAX_BLOCKS = 1_000;

/** Keeps a blocked player from reaching the one who blocked them. */
export class Blocks {
  constructor(private readonly table: PlayerTable) {}

  async add(playerId: string, blockedId: string): Promise<Refusal | null> {
    if (playerId === blockedId) return refuse('not_yourself');
    if ((await this.table.blockedBy(playerId)).length >= MAX_BLOCKS) return refuse('too_many', { most: MAX_BLOCKS });
    await this.table.block(playerId, blockedId);
    return null;
  }

  remove(playerId: string, blockedId: string): Promise<void> {
    return this.table.unblock(playerId, blockedId);
  }

  async refusalOf(sender: string | undefined, receivers: readonly string[]): Promise<Refusal | null> {
    const others = receivers.filter((receiver) => receiver !== sender);
    return sender && others.length > 0 && (await this.table.isBlocked(sender, others)) ? refuse('blocked') : null;
  }

  /** For something that would reach the players seated in a room. */
  refusalIn(room: Room, sender: string | undefined): Promise<Refusal | null> {
    return this.refusalOf(
      sender,
      SEATS.flatMap((seat) => playerIdOf(room, seat) ?? []),
    );
  }
}
