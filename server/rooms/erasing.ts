import { redacted, type Redaction } from '@/lib/room/erasure';
import { type RoomEvent, SYSTEM } from '@/lib/room/events';
import { FORMAT_VERSION, readEvents, readSettings, type StoredJson } from '@/lib/room/stored';
import type { Append, StoredEntry } from '../store/rows';
import { CachedRoom } from './cache';
import { summaryOf } from './projections';

// The one place where a log is changed, and not added to.

const ERASED = 'erased';

export interface StoredGame {
  readonly id: string;
  readonly settings: StoredJson;
  readonly entries: readonly StoredEntry[];
}

/** Whether the entries before this one have changed. */
export function isErasure({ by, answer }: StoredEntry): boolean {
  return by === SYSTEM && answer === ERASED;
}

/** The events of each entry. */
export function eventsIn({ settings, entries }: StoredGame): RoomEvent[][] {
  const read = readSettings(settings);
  return entries.map(({ events }) => readEvents(events, read));
}

/**
 * The write that takes some words out of a game, or null if it has none. It adds an entry as well, so that it
 * races with other commands as any command does, and so that every process finds out.
 */
export function erasureOf(game: StoredGame, redact: Redaction, at: number): Append | null {
  const changed = redacted(eventsIn(game), redact);
  const rewrites = game.entries.flatMap(({ seq }, index) => (changed[index] ? { seq, events: changed[index] } : []));
  if (rewrites.length === 0) return null;
  const entries = game.entries.map((entry, index) =>
    changed[index] ? { ...entry, events: { json: JSON.stringify(changed[index]), version: FORMAT_VERSION } } : entry,
  );
  const { room } = CachedRoom.load(game.id, game.settings, entries);
  // A log with a gap goes on past the room's own seq.
  const seq = (entries.at(-1)?.seq ?? 0) + 1;
  const entry = { seq, by: SYSTEM, at, commandId: null, answer: ERASED, events: [{ type: 'erased' }] };
  return { gameId: game.id, entry, rewrites, summary: summaryOf(room, at), tallies: [] };
}
