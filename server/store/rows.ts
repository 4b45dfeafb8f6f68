import type { RoomSettings } from '@/lib/room/events';
import type { HuntResult } from '@/lib/room/hunt';
import type { Notification } from '@/lib/room/notifications';
import type { PlayerResult, RatedGame, Standing } from '@/lib/room/results';
import type { Stage } from '@/lib/room/stages';
import type { StoredJson } from '@/lib/room/stored';
import type { Tally } from '@/lib/tallies';

// Times are milliseconds since 1970.

export interface Summary {
  readonly stage: Stage | 'cancelled';
  readonly public: boolean;
  readonly owner: string;
  readonly player: string;
  readonly playerHash: string | null;
  readonly ownerId: string | null;
  readonly playerId: string | null;
  readonly greeting: string;
  readonly changedAt: number;
  readonly checkAt: number | null;
  readonly listedUntil: number;
}

export interface EntryRow {
  readonly seq: number;
  readonly by: string;
  readonly at: number;
  readonly commandId: string | null;
  readonly answer: string;
  readonly events: unknown;
}

/** As a row holds it. Its reader parses the JSON, so that a bad row is a fault of one game and not of a whole query. */
export interface StoredEntry extends Omit<EntryRow, 'commandId' | 'events'> {
  readonly commandIdJson: string | null;
  readonly events: StoredJson;
}

type Standings = readonly (readonly [playerId: string, standing: Standing])[];

/** A new game, with the first entry of its log. */
export interface NewGameRow {
  readonly gameId: string;
  readonly settings: RoomSettings;
  readonly summary: Summary;
  readonly entry: EntryRow;
  readonly matchKey: string | undefined;
  readonly standings: Standings;
  readonly notifications?: readonly Notification[];
}

/** One more entry of a game's log, with all that follows from it. */
export interface Append {
  readonly gameId: string;
  readonly entry: EntryRow;
  readonly summary: Summary | null;
  readonly tallies: readonly Tally[];
  readonly standings?: Standings;
  readonly results?: readonly PlayerResult[];
  readonly notifications?: readonly Notification[];
  readonly hunted?: HuntResult | null;
  readonly rated?: RatedGame | null;
  /** Earlier entries, without the words of someone who is being erased. */
  readonly rewrites?: readonly Pick<EntryRow, 'seq' | 'events'>[];
}

/** All that one accepted command stores. */
export interface Write {
  readonly newGame?: NewGameRow | undefined;
  readonly append?: Append;
}

/**
 * `conflict`: nothing was written, because the game, its match key or an entry with that seq is there already, or
 * because the entry before it is not.
 */
export type WriteOutcome = 'stored' | 'conflict';

export interface ListedGame extends Pick<
  Summary,
  'owner' | 'player' | 'greeting' | 'playerHash' | 'ownerId' | 'playerId'
> {
  readonly ownerIsBot: boolean;
  readonly playerIsBot: boolean;
  readonly id: string;
  readonly settings: StoredJson;
}

export interface OpenGame extends Pick<Summary, 'ownerId'> {
  readonly id: string;
  readonly createdAt: Date;
}
