import { z } from 'zod';
import { manifestSchema, mapSchema, type BattleshipMove, orderSchema, poseSchema } from '../battleship/events';
import type { Battleship } from '../battleship/game';
import { VERDICTS } from '../battleship/layouts/verdict';
import { DEFAULT_PRESET, MAX_SHIP_SIZE } from '../battleship/limits';
import { fleetListSchema, rulesetFields, rulesetSchema } from '../battleship/ruleset';
import { ORIGINS } from '../battleship/statistics';
import { LOCALES } from '../locales';
import type { RoomView } from '../room/view';
import { commandIdSchema } from './text';

export type BattleshipView = RoomView<Battleship>;

export const setMapSchema = z.union(
  [
    mapSchema,
    z.object({ ships: z.array(poseSchema), arranged: z.boolean().default(false), id: commandIdSchema.optional() }),
  ],
  'must be a map of 0 and 1, or an object with a list of ships',
);

const A_SHOT = 'must be an object with x and y, or with a list of orders';
const label = { id: commandIdSchema, round: z.int() };
const oneShot = orderSchema.extend({ ...label, orders: z.never().optional() });
const volley = z.object({ ...label, orders: z.array(orderSchema) });

export const shotSchema = z.union([oneShot, volley], A_SHOT);
export type Shot = z.infer<typeof shotSchema>;

export const shootSchema = z.union(
  [oneShot.partial({ id: true, round: true }), volley.partial({ id: true, round: true })],
  A_SHOT,
);

export function moveOf(shot: z.infer<typeof shootSchema>): BattleshipMove {
  return { type: 'fire', round: shot.round, orders: shot.orders ?? [shot] };
}

export const presetListingSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  translations: z.partialRecord(z.enum(LOCALES), z.object({ name: z.string(), description: z.string() })),
  ships: fleetListSchema,
  rules: fleetListSchema,
  ruleset: rulesetSchema,
});
export type PresetListing = z.infer<typeof presetListingSchema>;

export const verdictReplySchema = z.object({
  verdict: z.enum(VERDICTS),
  reason: z.string(),
  suggestions: z
    .object({ board: z.object({ width: z.int(), height: z.int() }).nullable(), ships: fleetListSchema.nullable() })
    .nullable(),
});
export type VerdictReply = z.infer<typeof verdictReplySchema>;

export const checkReplySchema = verdictReplySchema.extend({
  layouts: z.string().regex(/^\d+$/),
  exact: z.boolean(),
  margin: z.number().nullable(),
});
export type CheckReply = z.infer<typeof checkReplySchema>;

/** Where players choose their fleets, `manifest` says which ships. Without it they get the usual ones. */
export const shuffleSchema = rulesetSchema.safeExtend({ manifest: manifestSchema.optional() });
export type ShuffleRequest = z.infer<typeof shuffleSchema>;

export const shuffleReplySchema = z.object({ ships: z.array(poseSchema) });
export type ShuffleReply = z.infer<typeof shuffleReplySchema>;

export const oddsQuerySchema = z.object({
  rules: z.string().default(DEFAULT_PRESET),
  size: z.coerce.number().int().min(1).max(MAX_SHIP_SIZE).optional(),
});

export const oddsReplySchema = z.object({ exact: z.boolean(), cells: z.array(z.array(z.number())) });
export type OddsReply = z.infer<typeof oddsReplySchema>;

export const heatmapQuerySchema = oddsQuerySchema.extend({ origin: z.enum(ORIGINS).optional() });

export const heatmapReplySchema = z.object({ fleets: z.int(), cells: z.array(z.array(z.int())) });
export type HeatmapReply = z.infer<typeof heatmapReplySchema>;

export const countedRulesetSchema = z.object({
  /** What to pass as `rules` to get its heatmap. */
  id: z.string(),
  /** Null for a custom ruleset. */
  name: z.string().nullable(),
  ruleset: rulesetFields.pick({ width: true, height: true, fleet: true, ships: true, spacing: true, budget: true }),
  fleets: z.int(),
});
export type CountedRuleset = z.infer<typeof countedRulesetSchema>;
