import { z } from 'zod';
import { SEATS } from '../seat';

const seat = z.enum(SEATS);
const cell = z.object({ x: z.int(), y: z.int() });
const ship = z.array(cell).readonly();

/** One shot, aimed. A round's fire is a list of these. */
const order = cell;
export type Order = z.infer<typeof order>;

const strike = z.discriminatedUnion('result', [
  cell.extend({ result: z.enum(['miss', 'hit']) }),
  cell.extend({ result: z.literal('sink'), wreck: ship }),
]);
export type Strike = z.infer<typeof strike>;

/** What each seat's fire did in one round. Everyone may know all of it. */
export const reportSchema = z.object({ round: z.int(), owner: z.array(strike), player: z.array(strike) });
export type Report = z.infer<typeof reportSchema>;

export const tableSchema = z.object({
  /** Null for a fleet that is hidden from the viewer, or not placed yet. */
  fleets: z.record(seat, z.array(ship).readonly().nullable()),
  /** The viewer's own fire, once committed and until the round is announced. */
  orders: z.array(order).readonly().nullable(),
});
export type Table = z.infer<typeof tableSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('placed'), seat, ships: z.array(ship), arranged: z.boolean() }),
  z.object({ type: z.literal('began') }),
  z.object({ type: z.literal('committed'), seat, orders: z.array(order) }),
  z.object({ type: z.literal('announced'), report: reportSchema }),
  z.object({ type: z.literal('ended'), winner: seat.nullable() }),
]);
export type BattleshipEvent = z.infer<typeof eventSchema>;

/** Positions are not bounded here: a ship or a shot off the board is well formed, and gets its own refusal. */
export const placementSchema = cell.extend({ size: z.int().min(1), vertical: z.boolean() });
export const mapSchema = z.array(z.array(z.literal([0, 1])));

export const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), ships: z.array(placementSchema), arranged: z.boolean() }),
  z.object({ type: z.literal('map'), map: mapSchema }),
  z.object({ type: z.literal('fire'), round: z.int().optional(), orders: z.array(order) }),
]);
export type Move = z.infer<typeof moveSchema>;
