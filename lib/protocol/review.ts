import { z } from 'zod';
import type { GameTypes, GameView } from '../game';
import { type Overview, overviewSchema } from './room';

export const replaySchema = overviewSchema.extend({ table: z.unknown(), history: z.array(z.unknown()).readonly() });
/** A finished game, as anyone who has its address may see it. */
export type Replay<T extends GameTypes = GameTypes> = Omit<Overview, 'ruleset'> & GameView<T>;

export const reviewSchema = z.object({
  done: z.int(),
  steps: z.int(),
  /** One for each step. Null until all are done. */
  findings: z.array(z.unknown()).nullable(),
});
export type Review<Finding = unknown> = Omit<z.infer<typeof reviewSchema>, 'findings'> & { findings: Finding[] | null };
