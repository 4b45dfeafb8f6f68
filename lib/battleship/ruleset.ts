import { z } from 'zod';
import { countShips, mergeShips } from './fleet-list';
import { MAX_BOARD_SIDE, MAX_SHIP_SIZE, MAX_SHIPS, MIN_BOARD_SIDE, SPACINGS } from './limits';

const side = z.int().min(MIN_BOARD_SIDE).max(MAX_BOARD_SIDE);

export const fleetListSchema = z.array(z.tuple([z.int().min(1).max(MAX_SHIP_SIZE), z.int().min(0).max(MAX_SHIPS)]));

/** Strict, because a misspelt option would otherwise start a different game from the one that was asked for. */
export const rulesetSchema = z.strictObject({
  width: side,
  height: side,
  fleet: z.literal('fixed').default('fixed'),
  ships: fleetListSchema
    .refine((ships) => countShips(ships) >= 1 && countShips(ships) <= MAX_SHIPS, {
      error: `a fleet has 1 to ${MAX_SHIPS} ships`,
    })
    .overwrite(mergeShips),
  spacing: z.enum(SPACINGS).default('apart'),
  turns: z.literal('simultaneous').default('simultaneous'),
  salvo: z.literal(false).default(false),
  namesHits: z.literal(false).default(false),
});

export type Ruleset = z.infer<typeof rulesetSchema>;

/** The part of a ruleset that decides where ships can lie. */
export type LayoutRules = Pick<Ruleset, 'width' | 'height' | 'ships' | 'spacing'>;
