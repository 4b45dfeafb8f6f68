import type { Tally } from '@/lib/game';
import type { Stage } from '@/lib/room/stage';

export interface Summary {
  readonly stage: Stage;
  readonly public: boolean;
  readonly owner: string;
  readonly greeting: string;
}

export interface Entry {
  readonly seq: number;
  readonly seat: string;
  readonly commandId: string | null;
  readonly answer: string;
  readonly events: unknown;
}

/** All that one accepted command stores. The first one in a game's log brings the game's settings. */
export type Write = {
  readonly gameId: string;
  readonly entry: Entry;
  readonly tallies: readonly Tally[];
} & ({ readonly settings: unknown; readonly summary: Summary } | { readonly summary: Summary | null });

/** `conflict`: the log already has an entry with that seq, and nothing was written. */
export type WriteOutcome = 'stored' | 'conflict';

export interface OpenGame extends Pick<Summary, 'owner' | 'greeting'> {
  readonly id: string;
  readonly settings: unknown;
}
