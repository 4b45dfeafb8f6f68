import { z } from 'zod';
import { type BySeat, SEATS } from '../seat';
import type { Path } from './moves';
import { type Colour, COLOURS } from './position';
import { VARIANT_IDS, type VariantId } from './variants';

// What a game of checkers stores, and what is shown of it. Requests have schemas of their own.

const seat = z.enum(SEATS);
const pathSchema = z.array(z.int()).readonly();

export const storedRulesSchema = z.object({
  /** The owner's, in the first game of a series. */
  side: z.enum(COLOURS),
  /** Where play starts, if not from the usual position. */
  fen: z.string().optional(),
  /** Left out for English checkers. */
  variant: z.enum(VARIANT_IDS).optional(),
  /** Whether the first moves are drawn by lot, and in a game of its own, those that were. */
  ballot: z.boolean().optional(),
  opening: z.array(pathSchema).readonly().optional(),
});
export type CheckersRules = z.infer<typeof storedRulesSchema>;

export const causeSchema = z.enum(['blocked', 'repetition', 'quiet', 'ending', 'agreement']);
export type Cause = z.infer<typeof causeSchema>;

const moved = z.object({ type: z.literal('moved'), seat, path: pathSchema });
const tookBack = z.object({ type: z.literal('tookBack'), seat, plies: z.int() });

export const checkersEventSchema = z.discriminatedUnion('type', [
  moved,
  tookBack,
  z.object({ type: z.literal('ended'), winner: seat.nullable(), cause: causeSchema }),
]);
export type CheckersEvent = z.infer<typeof checkersEventSchema>;

/** A take-back is a round of its own, so that no round's number is used twice. */
export type CheckersReport = z.infer<typeof moved | typeof tookBack> & { readonly round: number };

export interface CheckersTable {
  readonly colours: BySeat<Colour>;
  /** As FEN. */
  readonly start: string;
  readonly variant?: VariantId | undefined;
  /** Those that stand: any that were drawn by lot, and none that was taken back. */
  readonly moves: readonly Path[];
  /** How many plies were taken back, and can be played again. */
  readonly undone: number;
  readonly cause: Cause | null;
}
