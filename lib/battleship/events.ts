import { z, type ZodType } from 'zod';
import { SEATS } from '../seat';
import { HULL_IDS } from './arsenal/hulls';
import { WEAPONS } from './arsenal/weapons';
import { DIRECTION_NAMES } from './grid';
import { FLEETS, type Ruleset, SOLO, SPACINGS, TURN_ORDERS } from './ruleset';

// What a game of Battleship stores, and what is shown of it. Requests have schemas of their own, in requests.ts.

/** It sets no limits, so that a game still opens after a limit has been lowered. */
export const storedRulesetSchema = z.object({
  width: z.int(),
  height: z.int(),
  fleet: z.enum(FLEETS),
  ships: z.array(z.tuple([z.int(), z.int()])),
  spacing: z.enum(SPACINGS),
  turns: z.enum([...TURN_ORDERS, SOLO]),
  salvo: z.boolean(),
  namesHits: z.boolean(),
  budget: z.int().optional(),
  costs: z.record(z.enum(HULL_IDS), z.int()).optional(),
  reloads: z.record(z.enum(WEAPONS), z.int()).optional(),
}) satisfies ZodType<Ruleset>;

const seat = z.enum(SEATS);
export const cellSchema = z.object({ x: z.int(), y: z.int() });
export const shipSchema = z.array(cellSchema).readonly();
const kind = z.union([z.int(), z.enum(HULL_IDS)]);
export const manifestSchema = z.array(kind).readonly();

const aim = cellSchema.extend({ weapon: z.enum(WEAPONS), direction: z.enum(DIRECTION_NAMES).optional() });

/** One shot, aimed. A round's fire is a list of these. All but the cell is for bought fleets. */
const orderSchema = aim.partial({ weapon: true }).extend({ ship: z.int().optional() });
export type Order = z.infer<typeof orderSchema>;

/** `ordinal` counts the ships of this kind that were named before it. */
const shipLabel = z.object({ kind, ordinal: z.int() });
export type ShipLabel = z.infer<typeof shipLabel>;

/** What became known of one cell. `water` and `contact` are what sonar finds. */
const strike = z.discriminatedUnion('result', [
  cellSchema.extend({ result: z.enum(['miss', 'water', 'contact']) }),
  cellSchema.extend({ result: z.literal('hit'), ship: shipLabel.optional() }),
  cellSchema.extend({ result: z.literal('sink'), ship: shipLabel.optional(), wreck: shipSchema }),
]);
export type Strike = z.infer<typeof strike>;

/** What each seat's fire did in one round. Everyone may know all of it. */
export const reportSchema = z.object({
  round: z.int(),
  owner: z.array(strike),
  player: z.array(strike),
  /** With bought fleets: what each seat fired where, and not which ship fired it. */
  aims: z.record(seat, z.array(aim)).optional(),
});
export type RoundReport = z.infer<typeof reportSchema>;

export const tableSchema = z.object({
  /** Null for a fleet that is hidden from the viewer, or not placed yet. */
  fleets: z.record(seat, z.array(shipSchema).readonly().nullable()),
  /** Empty for a fleet of the player's choosing, until play begins. */
  manifests: z.record(seat, manifestSchema),
  /** To each fleet, once play begins, and their salts once it is over. Null too in a game that was stored without them. */
  commitments: z.record(seat, z.string().nullable()),
  salts: z.record(seat, z.string().nullable()),
  /** The viewer's own fire, once committed and until the round is announced. */
  orders: z.array(orderSchema).readonly().nullable(),
  /** For each ship that the viewer bought, the rounds until it is loaded. */
  reloads: z.array(z.int()).readonly(),
});
export type BattleshipTable = z.infer<typeof tableSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('placed'),
    seat,
    ships: z.array(shipSchema),
    arranged: z.boolean(),
    salt: z.string().optional(),
  }),
  z.object({ type: z.literal('copying'), seat }),
  z.object({ type: z.literal('began') }),
  z.object({ type: z.literal('committed'), seat, orders: z.array(orderSchema) }),
  z.object({ type: z.literal('announced'), report: reportSchema }),
  z.object({ type: z.literal('ended'), winner: seat.nullable() }),
]);
export type BattleshipEvent = z.infer<typeof eventSchema>;
