import type { Budget } from '../../budget';
import { pick } from '../../random';
import { accept, refuse, type Result } from '../../refusal';
import { blankChart } from '../chart';
import { manifestOf, shareOfSea } from '../manifest';
import { berthsOf } from '../odds/berths';
import { stir } from '../odds/drift';
import { evidenceOf } from '../odds/evidence';
import { Moorings } from '../odds/moorings';
import { scatter } from '../odds/scatter';
import { settle } from '../odds/settle';
import type { LayoutRules } from '../ruleset';
import { inFleetOrder, type Placement, type Pose, shipAt } from '../ship';
import { survey } from './survey';
import { sound } from './sweep/beam';
import { Lot } from './sweep/lot';
import { cellsToSweep, fillOf, type Packing, packingOf } from './sweep/packing';
import { sweepWhole } from './sweep/whole';
import { imagesOf } from './symmetry';

const SCATTER_TRIES = 10_000;
const STIRS = { roomy: 40, tight: 300 };
/** Up to this fill, stirring evens out what a narrow beam leaves uneven. */
const ROOMY = 0.7;
const ROOMY_BEAM = 100;
const SETTLING = { tries: 400, steps: 1_000 };
const ROUNDING = 1e-9;
/** In states. Tight ships can hardly be stirred, so they get a whole sweep, or as wide a beam as a short wait allows. */
const WHOLE_WORK = 1_500_000;
const BEAM_WORK = 300_000;

function mooringsAt(rules: LayoutRules, layout: readonly number[]): Moorings {
  const moorings = new Moorings(evidenceOf(rules, blankChart(rules)));
  layout.forEach((berth, ship) => moorings.moor(ship, berth));
  return moorings;
}

function drawFrom(packing: Packing, budget: Budget): Placement[] | null {
  const isRoomy = fillOf(packing) <= ROOMY;
  const whole = new Lot(budget.random);
  if (!isRoomy && sweepWhole(packing, WHOLE_WORK, budget, whole)) return whole.drawn();
  const lot = new Lot(budget.random);
  const states = isRoomy ? ROOMY_BEAM : BEAM_WORK / cellsToSweep(packing);
  return sound(packing, { states }, budget, lot)?.layouts ? lot.drawn() : null;
}

/** Exactly fair where the sweep drops no state, and nearly so through a beam. */
export function drawBySweep(rules: LayoutRules, budget: Budget): Result<readonly Placement[]> {
  const { verdict, example } = survey(rules, budget);
  if (!example) return refuse(verdict === 'impossible' ? 'rules_impossible' : 'rules_undecided');
  return accept(pick(budget.random, imagesOf(rules, drawFrom(packingOf(rules), budget) ?? example)));
}

/** The sweep packs rectangles only. For hulls, any layout will do to start from, as stirring then makes it fair. */
function settledHulls(rules: LayoutRules, { random, spent }: Budget): Result<Moorings> {
  const claimed = manifestOf(rules).reduce<number>((share, kind) => share + shareOfSea(rules, kind), 0);
  if (claimed > 1 + ROUNDING) return refuse('rules_impossible');
  const moorings = new Moorings(evidenceOf(rules, blankChart(rules)));
  let isSettled = false;
  for (let tries = 0; !isSettled && tries < SETTLING.tries && spent() < 1; tries++) {
    isSettled = settle(moorings, SETTLING.steps, random);
  }
  if (!isSettled) return refuse('rules_undecided');
  for (let turn = 0; turn < STIRS.tight; turn++) stir(moorings, random);
  return accept(moorings);
}

/** A fair random layout, ready to be stirred on. */
export function shuffledMoorings(rules: LayoutRules, budget: Budget): Result<Moorings> {
  const berths = berthsOf(rules);
  const scattered = scatter(berths, SCATTER_TRIES, budget.random);
  if (scattered) return accept(mooringsAt(rules, scattered));
  if (rules.hulls) return settledHulls(rules, budget);
  const drawn = drawBySweep(rules, budget);
  if (!drawn.ok) return drawn;
  const layout = inFleetOrder(drawn.value).map((ship) => berths.berthOf(shipAt(ship)));
  const moorings = mooringsAt(rules, layout);
  const stirs = fillOf(packingOf(rules)) <= ROOMY ? STIRS.roomy : STIRS.tight;
  for (let turn = 0; turn < stirs; turn++) stir(moorings, budget.random);
  return accept(moorings);
}

/** Every layout is equally likely: exactly so by rejection or a whole sweep, and otherwise as nearly as time allows. */
export function shuffleFleet(rules: LayoutRules, budget: Budget): Result<Pose[]> {
  const moorings = shuffledMoorings(rules, budget);
  return moorings.ok ? accept(berthsOf(rules).placementsAt(moorings.value.layout)) : moorings;
}
