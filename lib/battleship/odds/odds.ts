import type { SearchContext } from '../../bot';
import type { Constraints } from './constraints';
import { enumerate } from './enumerate';
import { LayoutState, mcmcPass, minConflictsSearch } from './mcmc';

// Each placement's posterior odds: by enumeration where few layouts are left, and otherwise by MCMC.

const MAX_LISTED = 2_000;
const MCMC_PASSES = 180;
/** In a tight fleet one chain may stay near where it began. */
const CHAINS = 3;
const BURN_IN_PASSES = 5;
/** It makes this many even if the time is up. */
const MIN_PASSES = 12;
const LOCAL_SEARCH_STEPS_PER_SHIP = 100;
/** How much likelier a lone ship is taken to be in a placement for each required cell that the placement covers. */
const HIT_WEIGHT = 40;

export interface Odds {
  /** The chance that each placement holds a ship. */
  readonly byPlacement: Float64Array;
  /** Every layout that is left, if they are few. The odds are then exact. */
  readonly layouts: readonly (readonly number[])[] | null;
}

export function weightOf({ weights }: Constraints, layout: readonly number[]): number {
  return layout.reduce((product, placement) => product * weights[placement]!, 1);
}

export function listedOdds(constraints: Constraints, layouts: readonly (readonly number[])[]): Float64Array {
  const odds = new Float64Array(constraints.weights.length);
  let total = 0;
  for (const layout of layouts) {
    const weight = weightOf(constraints, layout);
    total += weight;
    for (const placement of layout) odds[placement]! += weight;
  }
  return odds.map((weight) => weight / total);
}

/** Null if no layout was found to start from. */
function sampledOdds(constraints: Constraints, passes: number, { random, spent }: SearchContext): Float64Array | null {
  const odds = new Float64Array(constraints.weights.length);
  let passesDone = 0;
  for (let chain = 0; chain < CHAINS && (chain === 0 || spent() < 1); chain++) {
    const state = new LayoutState(constraints);
    if (!minConflictsSearch(state, LOCAL_SEARCH_STEPS_PER_SHIP * constraints.ships.length, random)) continue;
    for (let turn = 0; turn < BURN_IN_PASSES; turn++) mcmcPass(state, random);
    for (let turn = 0; turn < passes / CHAINS && (passesDone < MIN_PASSES || spent() < 1); turn++, passesDone++)
      mcmcPass(state, random, odds);
  }
  return passesDone === 0 ? null : odds.map((chances) => chances / passesDone);
}

/** The odds if each ship lay as though the others were not there. */
export function independentOdds({ table, afloat, required, weights }: Constraints): Float64Array {
  const odds = new Float64Array(weights.length);
  for (const { open, count } of afloat) {
    let total = 0;
    for (const placement of open) {
      const hits = required.length && table.cells[placement]!.filter((cell) => required.includes(cell)).length;
      total += odds[placement] = weights[placement]! * HIT_WEIGHT ** hits;
    }
    for (const placement of open) odds[placement]! *= count / total;
  }
  return odds;
}

/** The odds over whole fleets that agree with the constraints. More `passes` make sampled odds finer. */
export function oddsOf(constraints: Constraints, context: SearchContext, passes = MCMC_PASSES): Odds {
  const layouts = enumerate(constraints, MAX_LISTED);
  if (layouts) return { byPlacement: listedOdds(constraints, layouts), layouts };
  return { byPlacement: sampledOdds(constraints, passes, context) ?? independentOdds(constraints), layouts };
}
