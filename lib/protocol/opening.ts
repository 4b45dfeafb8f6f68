import { z } from 'zod';
import { DEFAULT_PRESET } from '../battleship/limits';
import { rulesetSchema } from '../battleship/ruleset';
import { colourSchema } from '../checkers/events';
import { connectSchema, timerSchema } from './room';

export const createSchema = connectSchema.safeExtend({
  /** A preset's id, a ruleset, or "checkers". */
  rules: z.union([z.string(), rulesetSchema], 'must be a preset id or a ruleset object').default(DEFAULT_PRESET),
  /** For checkers: the owner's side, and where play starts. */
  side: colourSchema.optional(),
  fen: z.string().optional(),
  public: z.boolean().default(false),
  timer: timerSchema.nullish(),
  /** A level: the computer takes the other seat in the same commit. */
  computer: z.string().optional(),
});
export type CreateRequest = z.input<typeof createSchema>;

export const quickMatchSchema = connectSchema.safeExtend({
  /** A preset's id, or "checkers". Without it any preset will do, and a game that has to be opened gets the default. */
  rules: z.string().optional(),
  /** For a game that has to be opened. */
  timer: timerSchema.nullish(),
});
