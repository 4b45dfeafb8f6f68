import { z } from 'zod';
import { SEATS } from '../seat';
import { HULL_IDS, WEAPONS } from './arsenal/hulls';
import { DIRECTION_NAMES } from './grid';

const seat = z.enum(SEATS);
export const cellSchema = z.object({ x: z.int(), y: z.int() });
export const shipSchema = z.array(cellSchema).readonly();
const kind = z.union([z.int().min(1), z.enum(HULL_IDS)], `must be a size, or one of ${HULL_IDS.join(', ')}`);
export const manifestSchema = z.array(kind).readonly();

const aim = cellSchema.extend({ weapon: z.enum(WEAPONS), direction: z.enum(DIRECTION_NAMES).optional() });

/** One shot, aimed. A round's fire is a list of these. All but the cell is for bought fleets. */
export const orderSchema = aim.partial({ weapon: true }).extend({ ship: z.int().optional() });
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

/** Positions are not bounded here: a ship or a shot off the board is well formed, and gets its own refusal. */
export const poseSchema = z.union(
  [
    cellSchema.extend({ size: z.int().min(1), vertical: z.boolean() }),
    cellSchema.extend({
      hull: z.enum(HULL_IDS),
      turns: z.int().min(0).max(3).default(0),
      mirrored: z.boolean().default(false),
    }),
  ],
  'must be a ship',
);
export const mapSchema = z.array(z.array(z.literal([0, 1])));

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), ships: z.array(poseSchema), arranged: z.boolean() }),
  z.object({ type: z.literal('map'), map: mapSchema }),
  /** In free play: binds the seat to the other's sizes, which it is then told. No transport sends it but the computer's. */
  z.object({ type: z.literal('copy') }),
  z.object({ type: z.literal('fire'), round: z.int().optional(), orders: z.array(orderSchema) }),
]);
export type BattleshipMove = z.infer<typeof moveSchema>;
