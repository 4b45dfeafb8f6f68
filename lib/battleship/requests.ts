import { z } from 'zod';
import { HULL_IDS, leastBudget, pricesOf } from './arsenal/hulls';
import { WEAPONS } from './arsenal/weapons';
import { DIRECTION_NAMES } from './grid';
import {
  allowsSalvo,
  countShips,
  FLEETS,
  MAX_BOARD_SIDE,
  MAX_BUDGET,
  MAX_RELOAD,
  MAX_SHIP_SIZE,
  MAX_SHIPS,
  mergeShips,
  MIN_BOARD_SIDE,
  type Ruleset,
  SPACINGS,
  TURN_ORDERS,
} from './ruleset';

// What may be asked for: rulesets and moves. These may become stricter, as nothing stored is read by them.

const side = z.int().min(MIN_BOARD_SIDE).max(MAX_BOARD_SIDE);
const money = z.int().min(1).max(MAX_BUDGET);

export const fleetListSchema = z.array(z.tuple([z.int().min(1).max(MAX_SHIP_SIZE), z.int().min(0).max(MAX_SHIPS)]));

/** Strict, because a misspelt option would otherwise start a different game from the one that was asked for. */
const rulesetFields = z.strictObject({
  width: side,
  height: side,
  fleet: z.enum(FLEETS).default('fixed'),
  ships: fleetListSchema.overwrite(mergeShips).default([]),
  spacing: z.enum(SPACINGS).default('apart'),
  turns: z.enum(TURN_ORDERS).default('simultaneous'),
  salvo: z.boolean().default(false),
  namesHits: z.boolean().default(false),
  budget: money.optional(),
  costs: z.record(z.enum(HULL_IDS), money).optional(),
  reloads: z.record(z.enum(WEAPONS), z.int().min(1).max(MAX_RELOAD)).optional(),
});

function faultIn(rules: Ruleset): [field: keyof Ruleset, message: string] | null {
  const { fleet, turns, salvo } = rules;
  const ships = countShips(rules.ships);
  if (fleet === 'fixed' && (ships < 1 || ships > MAX_SHIPS)) return ['ships', `a fleet has 1 to ${MAX_SHIPS} ships`];
  if (fleet !== 'fixed' && ships > 0) return ['ships', 'must be empty where players choose their own fleets'];
  if (salvo && !allowsSalvo(rules)) return ['salvo', 'needs a fixed fleet, and no streak'];
  if (fleet !== 'bought') {
    const stray = (['budget', 'costs', 'reloads'] as const).find((field) => rules[field] !== undefined);
    return stray ? [stray, 'is only for a bought fleet'] : null;
  }
  if (turns !== 'simultaneous') return ['turns', 'must be simultaneous where fleets are bought'];
  const least = leastBudget(rules);
  return pricesOf(rules).budget < least ? ['budget', `must be at least ${least}, the cost of the dearest hull`] : null;
}

export const rulesetSchema = rulesetFields
  .superRefine((rules, context) => {
    const fault = faultIn(rules);
    if (fault) context.addIssue({ code: 'custom', path: [fault[0]], message: fault[1] });
  })
  .overwrite((rules) => (rules.fleet === 'bought' ? { ...rules, ...pricesOf(rules) } : rules));

/** Which ships a fleet is to have. */
export const wantedShipsSchema = z
  .array(z.union([z.int().min(1), z.enum(HULL_IDS)], `must be a size, or one of ${HULL_IDS.join(', ')}`))
  .readonly();

const position = z.object({ x: z.int(), y: z.int() });

export const orderRequestSchema = position.extend({
  weapon: z.enum(WEAPONS).optional(),
  direction: z.enum(DIRECTION_NAMES).optional(),
  ship: z.int().optional(),
});

/** Positions are not bounded here: a ship or a shot off the board is well formed, and gets its own refusal. */
export const poseSchema = z.union(
  [
    position.extend({ size: z.int().min(1), vertical: z.boolean() }),
    position.extend({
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
  z.object({ type: z.literal('fire'), round: z.int().optional(), orders: z.array(orderRequestSchema) }),
]);
export type BattleshipMove = z.infer<typeof moveSchema>;
