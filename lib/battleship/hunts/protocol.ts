import { z } from 'zod';
import { sessionSchema } from '../../protocol/input';
import { storedRulesetSchema } from '../events';
import { battleshipCreateSchema } from '../protocol';
import { poseSchema } from '../requests';

export const dateSchema = z.iso.date('must be a date such as 2027-01-31');
const session = sessionSchema.optional();

export const dailyRequestSchema = z.object({ date: dateSchema.optional(), session });
export const huntStartSchema = z.object({ session });

export const dailyFiguresSchema = z.object({
  finished: z.int(),
  /** By a number of shots, how many hunters needed that many. */
  shots: z.record(z.string(), z.int()),
  /** The Admiral's shots. Null for a reader who can still score, and until someone has asked for the fleet. */
  admiral: z.int().nullable(),
  /** Whether its date has passed everywhere, so that hunting it is practice. */
  isOpen: z.boolean(),
});
export type DailyFigures = z.infer<typeof dailyFiguresSchema>;

/** `shots` is null for a hunt that has no score: one that is under way, was given up, or is practice. */
const attemptSchema = z.object({ game: z.string(), shots: z.int().nullable(), isOver: z.boolean() });
export type Attempt = z.infer<typeof attemptSchema>;

export const ownDaysQuerySchema = z.object({ date: dateSchema.optional() });
export const ownDaysSchema = z.object({ streak: z.int(), days: z.record(z.string(), attemptSchema) });
export type OwnDays = z.infer<typeof ownDaysSchema>;

export const hideSchema = z.object({
  rules: battleshipCreateSchema.shape.rules,
  ships: z.array(poseSchema),
  after: z.string().optional(),
  session,
});
export const hiddenSchema = z.object({ hunt: z.string() });

export const sharedFleetSchema = hiddenSchema.extend({
  name: z.string(),
  maker: z.string(),
  rules: z.string(),
  ruleset: storedRulesetSchema,
  opensAt: z.int(),
  isOpen: z.boolean(),
  /** The Admiral's shots. Null for a reader who can still score, and under custom rules. */
  admiral: z.int().nullable(),
  /** How many have begun. */
  hunters: z.int(),
  /** Best first. Only the maker is told each one's `game`, and the hunt that they made in `answer`. */
  results: z.array(
    z.object({
      player: z.string(),
      name: z.string(),
      bot: z.literal(true).optional(),
      shots: z.int(),
      game: z.string().optional(),
      answer: z.string().nullish(),
    }),
  ),
  /** The caller's. */
  attempt: attemptSchema.nullable(),
});
export type SharedFleet = z.infer<typeof sharedFleetSchema>;

export const looksSchema = z.object({
  ships: z.array(z.array(z.object({ x: z.int(), y: z.int() })).readonly()).readonly(),
  finished: z.int(),
  /** `[y][x]`: how many of those fired there. */
  cells: z.array(z.array(z.int())),
});
export type Looks = z.infer<typeof looksSchema>;

export const ownFleetSchema = hiddenSchema.extend({ createdAt: z.int(), finished: z.int() });
export type OwnFleet = z.infer<typeof ownFleetSchema>;
