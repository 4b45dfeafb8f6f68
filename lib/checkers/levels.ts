/** Weakest first. */
export const CHECKERS_LEVELS = ['cadet', 'captain', 'admiral'] as const;
export type CheckersLevel = (typeof CHECKERS_LEVELS)[number];
