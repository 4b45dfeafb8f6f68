export const MIN_BOARD_SIDE = 2;
export const MAX_BOARD_SIDE = 20;
export const MAX_SHIP_SIZE = 10;
export const MAX_SHIPS = 40;

/** In free play, for a whole fleet. */
export const MAX_FREE_CELLS = 30;
export const MAX_BUDGET = 1_000;
export const MAX_RELOAD = 10;

export const FLEETS = ['fixed', 'free', 'bought'] as const;
export const TURN_ORDERS = ['simultaneous', 'alternate', 'streak'] as const;
export const SPACINGS = ['apart', 'touching'] as const;

/** Weakest first. */
export const LEVELS = ['cadet', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];
export const STRONGEST_LEVEL: Level = 'admiral';

export const DEFAULT_PRESET = 'standard';
