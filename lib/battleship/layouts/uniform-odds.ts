import { firstShareOf, type Budget } from '../../budget';

import { berthsOf } from '../odds/berths';
import { stir } from '../odds/drift';
import type { LayoutRules } from '../ruleset';
import { placementOf, type Placement } from '../ship';
import { coverageOf } from '../statistics';
import { shuffledMoorings } from './shuffle';
import { storedFigures, type StoredFigures } from './stored';
import { Ledger } from './sweep/ledger';
import { packingOf } from './sweep/packing';
import { sweepWhole } from './sweep/whole';
import { imagesOf } from './symmetry';

/** The ledger's memory sets the limit. */
const EXACT_WORK = 3_000_000;
const STIRS_A_SHUFFLE = 2_000;
const SHUFFLES = 20;
const DIGITS = 5;

export interface UniformOdds extends Pick<StoredFigures, 'odds'> {
  readonly exact: boolean;
}

function bySize(rules: LayoutRules, chances: readonly (readonly [Placement, number])[]): UniformOdds['odds'] {
  const rounded = (row: number[]): number[] => row.map((odds) => Number(odds.toFixed(DIGITS)));
  return Object.fromEntries(rules.ships.map(([size]) => [size, coverageOf(rules, chances, size).map(rounded)]));
}

/** Null if it would take more than `work` states or links, or the time ran out. */
export function exactOdds(rules: LayoutRules, work: number, budget: Budget): UniformOdds['odds'] | null {
  const ledger = new Ledger();
  const spent = (): number => Math.max(budget.spent(), ledger.length / work);
  return sweepWhole(packingOf(rules), work, { ...budget, spent }, ledger) ? bySize(rules, ledger.odds()) : null;
}

function sampledOdds(rules: LayoutRules, budget: Budget): UniformOdds['odds'] | null {
  const berths = berthsOf(rules);
  const odds = new Float64Array(berths.ships.length);
  let stirs = 0;
  while (stirs < SHUFFLES * STIRS_A_SHUFFLE && budget.spent() < 1) {
    const moorings = shuffledMoorings(rules, budget);
    if (!moorings.ok) break;
    for (let turn = 0; turn < STIRS_A_SHUFFLE; turn++, stirs++) stir(moorings.value, budget.random, odds);
  }
  if (stirs === 0) return null;
  return bySize(
    rules,
    berths.ships.flatMap((ship, berth) => {
      const images = imagesOf(rules, [placementOf(ship)]).flat();
      return images.map((image) => [image, (odds[berth] ?? 0) / stirs / images.length] as const);
    }),
  );
}

/** How often each cell is covered when every layout is equally likely. Null if no layout was found in time. */
export function uniformOdds(rules: LayoutRules, budget: Budget): UniformOdds | null {
  const exact = storedFigures(rules)?.odds ?? exactOdds(rules, EXACT_WORK, firstShareOf(budget, 0.6));
  const odds = exact ?? sampledOdds(rules, budget);
  return odds && { odds, exact: exact !== null };
}
