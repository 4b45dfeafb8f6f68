import type { GameKind } from '@/lib/games';

export const OPPONENTS = ['computer', 'friend', 'anyone'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export const KINDS = ['battleship', 'checkers'] as const satisfies GameKind[];

export const SIDES = ['black', 'white', 'random'] as const;
