import { battleship } from './battleship/game';
import { checkers } from './checkers/game';
import type { Game } from './game';

export const GAME_KINDS = ['battleship', 'checkers'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export const GAMES: Readonly<Record<GameKind, Game>> = { battleship, checkers };
