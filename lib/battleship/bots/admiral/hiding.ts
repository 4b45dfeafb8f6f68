import { firstShareOf, type SearchContext } from '../../../bot';
import type { Random } from '../../../random';
import { accept, type Result } from '../../../refusal';
import { shuffledLayoutState } from '../../layouts/shuffle';
import { type LayoutState, mcmcPass } from '../../odds/mcmc';
import { ipfStep } from '../../odds/placements';
import type { LayoutRules } from '../../ruleset';
import { type Pose, shipAt } from '../../ship';
import { densityAim, shotsToSink } from '../density';

// Best-of-n selection among MCMC samples, by simulated games.

const EVENING_STEPS = 5;
const MCMC_PASSES = 60;
/** Large fleets all last about as long, so it takes more draws to find one that stands out. */
const SIMULATIONS_PER_SHIP = 1.5;
/** On the largest boards a simulation takes long enough to keep a player waiting. */
const TIME_SHARE = 0.3;

/** Weighs the placements so that the fleet covers every cell about as often as any other. */
function evenOut(state: LayoutState, random: Random): void {
  const { table, weights } = state.constraints;
  const even = new Float64Array(table.area).fill(1);
  for (let step = 0; step < EVENING_STEPS; step++) {
    const odds = new Float64Array(weights.length);
    for (let turn = 0; turn < MCMC_PASSES; turn++) mcmcPass(state, random, odds);
    const covered = table.spread(odds);
    for (const kind of table.kinds) ipfStep(table, kind, weights, even, covered);
  }
}

/** Draws a few evenly spread fleets, has each one hunted down, and keeps the one that lasted longest. */
export function hiddenFleet(rules: LayoutRules, context: SearchContext): Result<Pose[]> {
  const { random, spent } = firstShareOf(context, TIME_SHARE);
  const shuffled = shuffledLayoutState(rules, context);
  if (!shuffled.ok) return shuffled;
  const state = shuffled.value;
  const drawn = (): Pose[] => state.constraints.table.posesAt(state.layout);
  evenOut(state, random);
  let best = { ships: drawn(), shots: 0 };
  for (let simulation = 0; simulation < SIMULATIONS_PER_SHIP * state.layout.length && spent() < 1; simulation++) {
    for (let turn = 0; turn < MCMC_PASSES; turn++) mcmcPass(state, random);
    const ships = drawn();
    const shots = shotsToSink(rules, ships.map(shipAt), (chart) => densityAim(rules, chart, random));
    if (shots > best.shots) best = { ships, shots };
  }
  return accept(best.ships);
}
