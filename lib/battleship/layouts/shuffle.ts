import type { SearchContext } from '../../bot';
import { pick, type Random, randomBelow } from '../../random';
import { accept, refuse, type Result } from '../../refusal';
import { readyMade } from '../arsenal/preset-fleets';
import { blankChart } from '../chart';
import { layoutRulesFor, type Manifest, manifestOf, refusalOfManifest, roomyPartOf, shareOfBoard } from '../fleet';
import { constraintsOf } from '../odds/constraints';
import { LayoutState, mcmcPass, minConflictsSearch } from '../odds/mcmc';
import { type PlacementTable, placementTableOf } from '../odds/placements';
import type { LayoutRules, Ruleset } from '../ruleset';
import { inFleetOrder, type Pose, shipAt, sizeOf, type StraightPose } from '../ship';
import { checkFeasibility, imagesOf } from './feasibility';
import { beamSweep } from './sweep/beam';
import { LayoutSampler } from './sweep/observers';
import { cellsToSweep, fillOf, type Packing, packingOf } from './sweep/packing';
import { exactSweep } from './sweep/sweep';

// Uniform random layouts: by rejection sampling, or drawn from a sweep and then mixed by MCMC.

/**
 * Drops every ship at random, and starts afresh if two clash, so that every layout is exactly as likely as any other.
 * Gives their placements, or null after that many tries.
 */
export function rejectionSample(table: PlacementTable, tries: number, random: Random): number[] | null {
  const ships = table.kinds.flatMap((kind) => Array.from({ length: kind.count }, () => kind));
  if (ships.some(({ from, to }) => from === to)) return null;
  const layout = ships.map(() => 0);
  for (let placed = 0; placed < ships.length;) {
    const { from, to } = ships[placed]!;
    const placement = (layout[placed] = from + randomBelow(random, to - from));
    let clear = 0;
    while (clear < placed && !table.clash(layout[clear]!, placement)) clear++;
    if (clear === placed) placed++;
    else if (--tries > 0) placed = 0;
    else return null;
  }
  return layout;
}

const REJECTION_TRIES = 10_000;
const MCMC_PASSES = { roomy: 40, tight: 300 };
/** Up to this fill, MCMC evens out what a narrow beam leaves uneven. */
const ROOMY = 0.7;
const ROOMY_BEAM = 100;
const LOCAL_SEARCH = { tries: 400, steps: 1_000 };
const ROUNDING = 1e-9;
/** In states. Tight ships can hardly be moved by MCMC, so they get a whole sweep, or as wide a beam as a short wait allows. */
const EXACT_SWEEP_WORK = 1_500_000;
const BEAM_WORK = 300_000;

function layoutStateAt(rules: LayoutRules, layout: readonly number[]): LayoutState {
  const state = new LayoutState(constraintsOf(rules, blankChart(rules)));
  layout.forEach((placement, ship) => state.place(ship, placement));
  return state;
}

function drawFrom(packing: Packing, context: SearchContext): StraightPose[] | null {
  const isRoomy = fillOf(packing) <= ROOMY;
  const exactSampler = new LayoutSampler(context.random);
  if (!isRoomy && exactSweep(packing, EXACT_SWEEP_WORK, context, exactSampler)) return exactSampler.drawn();
  const sampler = new LayoutSampler(context.random);
  const states = isRoomy ? ROOMY_BEAM : BEAM_WORK / cellsToSweep(packing);
  return beamSweep(packing, { states }, context, sampler)?.layouts ? sampler.drawn() : null;
}

/** Exactly fair where the sweep drops no state, and nearly so through a beam. */
export function drawBySweep(rules: LayoutRules, context: SearchContext): Result<readonly StraightPose[]> {
  const { verdict, example } = checkFeasibility(rules, context);
  if (!example) return refuse(verdict === 'impossible' ? 'rules_impossible' : 'rules_undecided');
  return accept(pick(context.random, imagesOf(rules, drawFrom(packingOf(rules), context) ?? example)));
}

/** The sweep packs rectangles only. For hulls, any layout will do to start from, as MCMC then makes it fair. */
function searchForHulls(rules: LayoutRules, { random, spent }: SearchContext): Result<LayoutState> {
  const claimed = manifestOf(rules).reduce<number>((share, kind) => share + shareOfBoard(rules, kind), 0);
  if (claimed > 1 + ROUNDING) return refuse('rules_impossible');
  const state = new LayoutState(constraintsOf(rules, blankChart(rules)));
  let isSettled = false;
  for (let tries = 0; !isSettled && tries < LOCAL_SEARCH.tries && spent() < 1; tries++) {
    isSettled = minConflictsSearch(state, LOCAL_SEARCH.steps, random);
  }
  if (!isSettled) return refuse('rules_undecided');
  for (let turn = 0; turn < MCMC_PASSES.tight; turn++) mcmcPass(state, random);
  return accept(state);
}

/** A fair random layout, from which MCMC can go on. */
export function shuffledLayoutState(rules: LayoutRules, context: SearchContext): Result<LayoutState> {
  const table = placementTableOf(rules);
  const sampled = rejectionSample(table, REJECTION_TRIES, context.random);
  if (sampled) return accept(layoutStateAt(rules, sampled));
  if (rules.hulls) return searchForHulls(rules, context);
  const drawn = drawBySweep(rules, context);
  if (!drawn.ok) return drawn;
  const layout = inFleetOrder(drawn.value).map((ship) => table.numberOf(shipAt(ship)));
  const state = layoutStateAt(rules, layout);
  const passes = fillOf(packingOf(rules)) <= ROOMY ? MCMC_PASSES.roomy : MCMC_PASSES.tight;
  for (let turn = 0; turn < passes; turn++) mcmcPass(state, context.random);
  return accept(state);
}

/** Every layout is equally likely: exactly so by rejection or a whole sweep, and otherwise as nearly as time allows. */
export function shuffleFleet(rules: LayoutRules, context: SearchContext): Result<Pose[]> {
  const state = shuffledLayoutState(rules, context);
  return state.ok ? accept(placementTableOf(rules).posesAt(state.value.layout)) : state;
}

const USUAL_FREE_FLEET = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

function usualManifest(rules: Ruleset): Manifest {
  if (rules.fleet === 'bought') return readyMade(rules, 'mixed');
  return rules.fleet === 'free' ? roomyPartOf(rules, USUAL_FREE_FLEET) : manifestOf(rules);
}

/** What a ruleset is judged by. Where players choose, one smallest ship is enough to make a game. */
export function minimalFleet(rules: Ruleset): LayoutRules {
  return rules.fleet === 'fixed' ? rules : layoutRulesFor(rules, [rules.fleet === 'free' ? 1 : sizeOf('dart')]);
}

/** A random layout of these ships, or of the fleet that a player starts from. */
export function randomFleet(rules: Ruleset, wanted: Manifest | undefined, context: SearchContext): Result<Pose[]> {
  const manifest = wanted ?? usualManifest(rules);
  const fleet = refusalOfManifest(rules, manifest) ?? shuffleFleet(layoutRulesFor(rules, manifest), context);
  return !fleet.ok && fleet.code.startsWith('rules_') && rules.fleet !== 'fixed' ? refuse('no_room') : fleet;
}
