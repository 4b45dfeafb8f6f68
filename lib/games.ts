import { battleship } from './battleship/game';
import type { Game } from './game';

export const GAME_KINDS = ['battleship'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export const GAMES: Readonly<Record<GameKind, Game>> = { battleship };
