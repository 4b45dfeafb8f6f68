import { z } from 'zod';
import { HULL_IDS, WEAPONS, type HullId } from './arsenal/hulls';
import { leastBudget, pricesOf } from './arsenal/terms';
import { countShips, mergeShips } from './fleet-list';
import {
  FLEETS,
  MAX_BOARD_SIDE,
  MAX_BUDGET,
  MAX_RELOAD,
  MAX_SHIP_SIZE,
  MAX_SHIPS,
  MIN_BOARD_SIDE,
  SPACINGS,
  TURN_ORDERS,
} from './limits';
import { allowsSalvo } from './wishes';

const side = z.int().min(MIN_BOARD_SIDE).max(MAX_BOARD_SIDE);
const money = z.int().min(1).max(MAX_BUDGET);

export const fleetListSchema = z.array(z.tuple([z.int().min(1).max(MAX_SHIP_SIZE), z.int().min(0).max(MAX_SHIPS)]));

/** Strict, because a misspelt option would otherwise start a different game from the one that was asked for. */
export const rulesetFields = z.strictObject({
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

export type Ruleset = z.infer<typeof rulesetFields>;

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

export type BoardRules = Pick<Ruleset, 'width' | 'height' | 'spacing'>;

/** All that decides where one side's ships can lie. A bought fleet has `hulls`, and no `ships`. */
export interface LayoutRules extends BoardRules, Pick<Ruleset, 'ships'> {
  readonly hulls?: readonly HullId[];
}
