import { range } from '@/lib/arrays';
import { fillOf, packingOf } from '@/lib/battleship/layouts/sweep/packing';
import {
  type LayoutRules,
  listOf,
  MAX_BOARD_SIDE,
  MAX_SHIP_SIZE,
  MAX_SHIPS,
  MIN_BOARD_SIDE,
  SPACINGS,
} from '@/lib/battleship/ruleset';
import type { SearchContext } from '@/lib/bot';
import { pick, type Random, randomBelow } from '@/lib/random';
import { seeded } from '@/lib/testing/seeded';
import { serverContext } from '@/server/workers/tasks';

export function square(side: number, sizes: number[], spacing: LayoutRules['spacing'] = 'apart'): LayoutRules {
  return { width: side, height: side, ships: listOf(sizes), spacing };
}

export const TOUCHING = square(10, [5, 4, 3, 3, 2], 'touching');

export const TEN_BY_TEN = {
  Standard: square(10, [5, 4, 3, 3, 2]),
  Armada: square(10, [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]),
  'Sea Battle': square(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
  Touching: TOUCHING,
};

export const PRESETS = { Quick: square(7, [4, 3, 2, 2]), ...TEN_BY_TEN };

export const TEN_OF_EACH = range(MAX_SHIPS).map((index) => 2 + (index % 4));

export const FOUR_OF_EACH = square(
  20,
  range(MAX_SHIPS).map((index) => 1 + (index % 10)),
  'touching',
);

function between(random: Random, lowest: number, highest: number): number {
  return lowest + randomBelow(random, highest - lowest + 1);
}

/** Any board, any number of ships, and sizes up to any limit. About half of these are playable. */
function anyRuleset(random: Random): LayoutRules {
  const side = (): number => between(random, MIN_BOARD_SIDE, MAX_BOARD_SIDE);
  const longest = between(random, 1, MAX_SHIP_SIZE);
  const sizes = range(between(random, 1, MAX_SHIPS)).map(() => between(random, 1, longest));
  return { width: side(), height: side(), ships: listOf(sizes), spacing: pick(random, SPACINGS) };
}

/** The hard ones among them: each ship fits by itself, and together they claim 75% to 100% of the board. */
function crowdedRuleset(random: Random): LayoutRules {
  for (;;) {
    const rules = anyRuleset(random);
    const packing = packingOf(rules);
    const isCrowded = fillOf(packing) >= 0.75 && fillOf(packing) <= 1;
    if (isCrowded && packing.groups.every(({ blocks }) => blocks.length > 0)) return rules;
  }
}

export const KINDS_OF_RULESET = { any: anyRuleset, crowded: crowdedRuleset };

/** The time that the server would allow, with seeded randomness. */
export function timedSeededContext(seed: number): SearchContext {
  return { ...serverContext(), random: seeded(seed) };
}
