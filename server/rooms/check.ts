import { messageOf } from '../runtime/errors';
import type { Log } from '../store/store';
import { CachedRoom } from './cache';

const GAMES_AT_ONCE = 200;

interface Games extends Omit<Log, 'append'> {
  readonly gameTable: { idsAfter(id: string, take: number): Promise<string[]> };
}

export interface CheckedGame {
  readonly game: string;
  /** Null for a sound game. */
  readonly fault: string | null;
}

export async function faultOf(store: Games, game: string): Promise<string | null> {
  try {
    // The log comes first: a server may delete the game in between, and must not seem to have lost it.
    const entries = await store.entriesAfter(game, 0);
    const settings = await store.settingsOf(game);
    if (!settings) return null;
    const { gapAt } = CachedRoom.load(game, settings, entries);
    return gapAt === null ? null : `Its log has a gap: entry ${gapAt} is missing`;
  } catch (error) {
    return messageOf(error).replace(/\s+/g, ' ').trim();
  }
}

/** Replays every stored game, as the server would on loading it. */
export async function* checkGames(store: Games): AsyncGenerator<CheckedGame> {
  let games = await store.gameTable.idsAfter('', GAMES_AT_ONCE);
  for (; games.length > 0; games = await store.gameTable.idsAfter(games.at(-1) ?? '', GAMES_AT_ONCE))
    yield* await Promise.all(games.map(async (game) => ({ game, fault: await faultOf(store, game) })));
}
