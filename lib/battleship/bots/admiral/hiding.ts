import type { SearchContext } from '../../../bot';
import type { Random } from '../../../random';
import { accept, type Result } from '../../../refusal';
import { fromEdges } from '../../grid';
import { shuffledLayoutState } from '../../layouts/shuffle';
import { gibbsStep, type LayoutState, mcmcPass } from '../../odds/mcmc';
import type { PlacementTable } from '../../odds/placements';
import type { LayoutRules } from '../../ruleset';
import type { Pose } from '../../ship';
import { type HidingFeatures, PLACES, TUNED } from './tuning';

// A mixed strategy: a layout's chance is the exponential of a weighted sum of its features.

const MCMC_PASSES = 60;

/** Those features that one placement adds to. */
export function featuresAt(table: PlacementTable, placement: number): [keyof HidingFeatures, number][] {
  const ship = table.ships[placement]!;
  const role = ship.length === table.kinds.at(-1)!.size ? 'smallest' : 'larger';
  const distances = ship.map((cell) => fromEdges(table.rules, cell));
  const shareOn = (ring: number): number => distances.filter((both) => Math.min(...both) === ring).length / ship.length;
  const corners = distances.filter((both) => Math.max(...both) === 0).length;
  return [shareOn(0), shareOn(1), corners].map((value, index) => [`${role}.${PLACES[index]!}`, value]);
}

export function sharedWaterIn({ halos, area }: PlacementTable, layout: Iterable<number>): number {
  const shown = new Uint8Array(area);
  let shared = 0;
  for (const placement of layout) for (const cell of halos[placement]!) if (shown[cell]!++ > 0) shared++;
  return shared;
}

/** Proposes a Gibbs step for each ship, and takes it by the Metropolis rule for the water that is then shared. */
function sharingPass(state: LayoutState, liking: number, random: Random): void {
  const { layout, constraints } = state;
  let shared = sharedWaterIn(constraints.table, layout);
  layout.forEach((before, ship) => {
    gibbsStep(state, ship, random);
    const proposed = sharedWaterIn(constraints.table, layout);
    if (random() < Math.exp(liking * (proposed - shared))) shared = proposed;
    else {
      state.lift(ship);
      state.place(ship, before);
    }
  });
}

/** The weights are close to those that last longest against a hunter who knows them. */
export function hiddenFleet(rules: LayoutRules, context: SearchContext, liking = TUNED.hiding): Result<Pose[]> {
  const shuffled = shuffledLayoutState(rules, context);
  if (!shuffled.ok) return shuffled;
  const state = shuffled.value;
  const { table, weights } = state.constraints;
  weights.forEach((_, placement) => {
    const liked = featuresAt(table, placement).reduce((sum, [feature, value]) => sum + liking[feature] * value, 0);
    weights[placement] = Math.exp(liked);
  });
  for (let turn = 0; turn < MCMC_PASSES / 4; turn++) mcmcPass(state, context.random);
  for (let turn = 0; turn < MCMC_PASSES; turn++) sharingPass(state, liking.sharedWater, context.random);
  return accept(table.posesAt(state.layout));
}
