import { z } from 'zod';
import { GAME_KINDS } from '../games';
import { RESULTS } from '../result';
import { heatmapQuerySchema } from './battleship';

const histogram = z.array(z.tuple([z.int(), z.int()]));

export const habitsReplySchema = z.object({
  /** `[y][x]`: how often a person's first shot went there. */
  openings: z.array(z.array(z.int())),
  orientations: z.record(z.enum(['across', 'down']), z.int()),
  /** `[shots, games]`, by how many cells the winner struck. */
  lengths: histogram,
});
export type HabitsReply = z.infer<typeof habitsReplySchema>;

export const checkersHabitsSchema = z.object({
  /** `[move, games]`, the favourite first. */
  openings: z.array(z.tuple([z.string(), z.int()])),
  /** `[moves, games]`. */
  lengths: histogram,
});
export type CheckersHabits = z.infer<typeof checkersHabitsSchema>;

/** People's results against one level of the computer. */
export const recordRowSchema = z.object({
  kind: z.enum(GAME_KINDS),
  level: z.string(),
  results: z.record(z.enum(RESULTS), z.int()),
});
export type RecordRow = z.infer<typeof recordRowSchema>;

export const habitsQuerySchema = heatmapQuerySchema.omit({ size: true });
export const exportQuerySchema = heatmapQuerySchema.pick({ rules: true, size: true });
