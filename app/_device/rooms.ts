import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { accept, refuse, type Result } from '@/lib/refusal';
import { decide, decideOpening, decideSystem, type MemberCommand, type SystemCommand } from '@/lib/room/decide';
import { type Actor, type LogEntry, type RoomSettings, SYSTEM } from '@/lib/room/events';
import { advance } from '@/lib/room/fold';
import { rematchOf } from '@/lib/room/offers';
import { emptyRoom, type Room, type RoomDecision } from '@/lib/room/room';
import { FORMAT_VERSION, readEvents, readSettings, type StoredJson } from '@/lib/room/stored';
import type { Seat } from '@/lib/seat';
import { RequestFailed } from '../_browser/api';
import { secureRandom } from './searching';
import { DEVICE_DATABASE } from '../_browser/device';

// The rooms of this device. As on the server, each is a log, and a command is stored before anyone hears of it.

/** Beyond this many, the games that were touched longest ago are forgotten. */
const KEPT_GAMES = 500;
/** On it, the id of each game that changes is told to every tab. */
export const CHANGES = 'wardroom:device';

interface StoredGame {
  readonly id: string;
  readonly changedAt: number;
  readonly settings: StoredJson;
  readonly log: readonly (Omit<LogEntry, 'events'> & { events: StoredJson; commandId: string | undefined })[];
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { changedAt: number } };
}

let database: Promise<IDBPDatabase<Schema>> | undefined;

function openDatabase(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (database = undefined);
  return openDB<Schema>(DEVICE_DATABASE, 1, {
    upgrade: (made) => made.createObjectStore('games', { keyPath: 'id' }).createIndex('changedAt', 'changedAt'),
    terminated: forget,
    // A newer release in another tab wants to change the layout, or the next person to start afresh.
    blocking: () => void database?.then((held) => held.close()).then(forget),
  });
}

type Games = IDBPObjectStore<Schema, ['games'], 'games', 'readwrite'>;

/** The browser runs one of these at a time for all tabs, which settles their races. */
async function inTransaction<T>(work: (games: Games) => Promise<T>): Promise<T> {
  try {
    const transaction = (await (database ??= openDatabase())).transaction('games', 'readwrite', {
      durability: 'strict',
    });
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    database = undefined;
    throw new RequestFailed('not_kept');
  }
}

function asStored(value: unknown): StoredJson {
  return { json: JSON.stringify(value), version: FORMAT_VERSION };
}

function withEntry(game: StoredGame, entry: LogEntry, commandId?: string): StoredGame {
  return { ...game, changedAt: entry.at, log: [...game.log, { ...entry, events: asStored(entry.events), commandId }] };
}

/** The room that was read last, so that a move folds one entry and not the whole log. */
let latest: Room | undefined;

function roomOf({ id, settings, log }: StoredGame): Room {
  const known = latest?.id === id && latest.seq <= log.length ? latest : emptyRoom(id, readSettings(settings));
  latest = log
    .slice(known.seq)
    .reduce((room, entry) => advance(room, { ...entry, events: readEvents(entry.events, room) }), known);
  return latest;
}

async function addGame(games: Games, id: string, settings: RoomSettings, first: LogEntry): Promise<void> {
  if (await games.getKey(id)) return;
  await games.add(withEntry({ id, changedAt: first.at, settings: asStored(settings), log: [] }, first));
  for (const old of (await games.index('changedAt').getAllKeys()).slice(0, -KEPT_GAMES)) await games.delete(old);
}

/** A repeat changes nothing. */
export async function openRoom(
  id: string,
  settings: RoomSettings,
  commands: readonly (readonly [Seat, MemberCommand])[],
): Promise<Result<null>> {
  const first = decideOpening(emptyRoom(id, settings), commands, Date.now(), secureRandom);
  if (!first.ok) return first;
  await inTransaction((games) => addGame(games, id, settings, first.value));
  return accept(null);
}

export function readRoom(id: string): Promise<Room | undefined> {
  return inTransaction(async (games) => {
    const game = await games.get(id);
    return game && roomOf(game);
  });
}

async function execute(
  id: string,
  by: Actor,
  decideOn: (room: Room, now: number) => RoomDecision,
  commandId?: string,
): Promise<Result<null>> {
  const result = await inTransaction(async (games) => {
    const game = await games.get(id);
    if (!game) return refuse('no_such_game');
    if (commandId && game.log.some((entry) => entry.by === by && entry.commandId === commandId)) return accept(null);
    const [before, at] = [roomOf(game), Date.now()];
    const decision = decideOn(before, at);
    if (!decision.ok) return decision;
    const entry = { by, at, events: decision.value.events };
    if (entry.events.length === 0) return accept(null);
    await games.put(withEntry(game, entry, commandId));
    const after = advance(before, entry);
    if (after.rematchId && !before.rematchId) {
      const { settings, events } = rematchOf(after);
      await addGame(games, after.rematchId, settings, { by: SYSTEM, at, events });
    }
    return accept(null);
  });
  const channel = new BroadcastChannel(CHANGES);
  channel.postMessage(id);
  channel.close();
  return result;
}

export function submit(id: string, seat: Seat, command: MemberCommand, commandId?: string): Promise<Result<null>> {
  return execute(id, seat, (room, now) => decide(room, seat, command, now, secureRandom), commandId);
}

export function submitSystem(id: string, command: SystemCommand): Promise<Result<null>> {
  return execute(id, SYSTEM, (room, now) => decideSystem(room, command, now));
}
