import { z } from 'zod';
import { GAME_KINDS } from '../games';
import { RESULTS } from '../seat';

export const histogramSchema = z.array(z.tuple([z.int(), z.int()]));
export type Histogram = z.infer<typeof histogramSchema>;

/** People's results against one level of the computer. */
export const recordRowSchema = z.object({
  kind: z.enum(GAME_KINDS),
  level: z.string(),
  results: z.record(z.enum(RESULTS), z.int()),
});
export type RecordRow = z.infer<typeof recordRowSchema>;
