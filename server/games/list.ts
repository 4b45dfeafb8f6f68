import { GAME_KINDS, type GameKind } from '@/lib/games';
import type { Config } from '../config';
import type { Workers } from '../workers/workers';
import { battleshipServer } from './battleship';
import { checkersServer } from './checkers';
import type { GameApis, ServerGame } from './game-api';

/** The one list of games in server/. */
export const SERVER_GAMES: Readonly<Record<GameKind, ServerGame>> = {
  battleship: battleshipServer,
  checkers: checkersServer,
};

export async function startGames(config: Config, workers: Workers): Promise<GameApis> {
  const started = GAME_KINDS.map(async (kind) => [kind, await SERVER_GAMES[kind].start(config, workers)] as const);
  return Object.fromEntries(await Promise.all(started)) as GameApis;
}
