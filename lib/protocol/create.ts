import { z } from 'zod';
import { GAME_KINDS } from '../games';
import { connectSchema, timerSchema } from './room';

export const createSchema = connectSchema.safeExtend({
  /** Without it, the game is the one that has the preset which `rules` names, or else the default game. */
  kind: z.enum(GAME_KINDS).optional(),
  /** These two are read by the game's own schema. */
  rules: z.unknown().optional(),
  ruleset: z.unknown().optional(),
  public: z.boolean().default(false),
  timer: timerSchema.nullish(),
  /** A level: the computer takes the other seat in the same commit. */
  computer: z.string().optional(),
});
export type CreateRequest = z.input<typeof createSchema>;

export const quickMatchSchema = connectSchema.safeExtend({
  /** A preset's id. Without it any preset of the default game will do, and a game that has to be opened gets the default. */
  rules: z.string().optional(),
  /** For a game that has to be opened. */
  timer: timerSchema.nullish(),
});
