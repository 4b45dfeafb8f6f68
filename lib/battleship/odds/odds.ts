import type { Budget } from '../../budget';
import { stir } from './drift';
import { enumerate } from './enumerate';
import type { Evidence } from './evidence';
import { Moorings } from './moorings';
import { settle } from './settle';

const MOST_LISTED = 2_000;
const STIRS = 180;
/** In a tight fleet one chain may stay near where it began. */
const CHAINS = 3;
const WARM_UP_STIRS = 5;
const SETTLING_STEPS_A_SHIP = 100;
/** How much likelier a lone ship is taken to be in a berth for each required cell that the berth covers. */
const LURE = 40;

export interface Odds {
  /** The chance that each berth holds a ship. */
  readonly byBerth: Float64Array;
  /** Every layout that is left, if they are few. The odds are then exact. */
  readonly layouts: readonly (readonly number[])[] | null;
}

export function weightOf({ weights }: Evidence, layout: readonly number[]): number {
  return layout.reduce((product, berth) => product * weights[berth]!, 1);
}

export function listedOdds(evidence: Evidence, layouts: readonly (readonly number[])[]): Float64Array {
  const odds = new Float64Array(evidence.weights.length);
  let total = 0;
  for (const layout of layouts) {
    const weight = weightOf(evidence, layout);
    total += weight;
    for (const berth of layout) odds[berth]! += weight;
  }
  return odds.map((weight) => weight / total);
}

/** Null if no layout was found to start from. */
function sampledOdds(evidence: Evidence, stirs: number, { random, spent }: Budget): Float64Array | null {
  const odds = new Float64Array(evidence.weights.length);
  let stirred = 0;
  for (let chain = 0; chain < CHAINS && spent() < 1; chain++) {
    const moorings = new Moorings(evidence);
    if (!settle(moorings, SETTLING_STEPS_A_SHIP * evidence.ships.length, random)) continue;
    for (let turn = 0; turn < WARM_UP_STIRS; turn++) stir(moorings, random);
    for (let turn = 0; turn < stirs / CHAINS; turn++, stirred++) stir(moorings, random, odds);
  }
  return stirred === 0 ? null : odds.map((chances) => chances / stirred);
}

/** The odds if each ship lay as though the others were not there. */
export function loneOdds({ berths, afloat, required, weights }: Evidence): Float64Array {
  const odds = new Float64Array(weights.length);
  for (const { open, count } of afloat) {
    let total = 0;
    for (const berth of open) {
      const hits = required.length && berths.cells[berth]!.filter((cell) => required.includes(cell)).length;
      total += odds[berth] = weights[berth]! * LURE ** hits;
    }
    for (const berth of open) odds[berth]! *= count / total;
  }
  return odds;
}

/** The odds over whole fleets that agree with the evidence. More `stirs` make sampled odds finer. */
export function oddsOf(evidence: Evidence, budget: Budget, stirs = STIRS): Odds {
  const layouts = enumerate(evidence, MOST_LISTED);
  if (layouts) return { byBerth: listedOdds(evidence, layouts), layouts };
  return { byBerth: sampledOdds(evidence, stirs, budget) ?? loneOdds(evidence), layouts };
}
