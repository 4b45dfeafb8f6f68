/** All the computer's levels, weakest first. */
export const LEVELS = [
  'cadet',
  'ensign',
  'lieutenant',
  'commander',
  'captain',
  'commodore',
  'rear-admiral',
  'vice-admiral',
  'admiral',
] as const;
export type Level = (typeof LEVELS)[number];
/** Every game has these, and may have others. */
export const MAIN_LEVELS = ['cadet', 'captain', 'admiral'] as const satisfies readonly Level[];
export const STRONGEST_LEVEL: Level = 'admiral';
/** Whom a newcomer meets. */
export const FIRST_LEVEL: Level = 'cadet';

/** Undefined for the strongest. */
export function levelAbove(level: Level, levels: readonly Level[]): Level | undefined {
  return levels[levels.indexOf(level) + 1];
}
