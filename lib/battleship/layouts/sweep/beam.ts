import type { SearchContext } from '../../../bot';
import { type Frontier, UNPLACED, WORDS } from './frontier';
import type { Packing, ShipGroup } from './packing';
import { depthAt, sweep, type SweepObserver } from './sweep';

// Stochastic beam search: a sweep that thins its states by systematic resampling, guided by a heuristic.

// The figures here were fitted to make estimates scatter least. Wrong ones would cost time, but bias nothing.

/** How much it counts that a ship cannot begin in the last rows and columns. */
const EDGES = 0.3;
const LENGTH = 0.2;
/** What each step in the skyline costs, and each cell of its height, on a board with nothing to spare. */
const STEP = 0.5;
const RISE = 0.11;

const LOG_FACTORIALS = new Float64Array(2_000);
for (let n = 1; n < LOG_FACTORIALS.length; n++) LOG_FACTORIALS[n] = LOG_FACTORIALS[n - 1]! + Math.log(n);

/** The logarithm of what one unplaced ship multiplies the number of layouts by, apart from the room that it takes. */
function freedomOf({ width, height }: Packing, { blocks }: ShipGroup, cell: number): number {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const placesLeft = blocks.reduce((places, { across, down }) => {
    const inRow = width - across + 1;
    return y + down > height ? places : places + Math.max(0, inRow - x) + inRow * (height - down - y);
  }, 0);
  const inside = placesLeft / (width * height - cell) / blocks.length;
  return Math.log(blocks.length) + EDGES * Math.log(inside) + LENGTH * Math.log(blocks[0]!.size);
}

function roughnessOf(keys: Int32Array, at: number, width: number): number {
  let roughness = 0;
  for (let column = 1, last = depthAt(keys, 0, at); column < width; column++) {
    const depth = depthAt(keys, column, at);
    if (depth !== last) roughness += STEP + RISE * Math.abs(depth - last);
    last = depth;
  }
  return roughness;
}

/** The ways to share out the spare area among ships, after Lafuente and Cuesta's theory of rectangles on a lattice. */
function logArrangements(spare: number, ships: number, halfPerimeter: number): number {
  const sides = LOG_FACTORIALS[spare + (halfPerimeter >> 1)]! + LOG_FACTORIALS[spare + ((halfPerimeter + 1) >> 1)]!;
  return sides - LOG_FACTORIALS[spare + halfPerimeter - ships]! - LOG_FACTORIALS[spare]!;
}

/** For each state, a guess at the logarithm of the number of ways to finish it. */
function heuristicsOf(
  packing: Packing,
  { keys, spares, size }: Frontier,
  cell: number,
  wastePenalty: number,
): Float64Array {
  const { width, height, groups } = packing;
  const freedoms = groups.map((group) => freedomOf(packing, group, cell));
  const halfPerimeters = groups.map(({ blocks: [block] }) => block!.across + block!.down);
  const heuristics = new Float64Array(size);
  for (let state = 0; state < size; state++) {
    const unplaced = keys[state * WORDS + UNPLACED]!;
    const spare = spares[state]!;
    const fill = 1 - spare / (width * height - cell);
    let heuristic = wastePenalty * spare - fill * fill * roughnessOf(keys, state * WORDS, width);
    let ships = 0;
    let halfPerimeter = 0;
    for (let index = 0; index < groups.length; index++) {
      const count = (unplaced >> groups[index]!.shift) & groups[index]!.mask;
      if (count === 0) continue;
      heuristic += count * freedoms[index]! - LOG_FACTORIALS[count]!;
      ships += count;
      halfPerimeter += count * halfPerimeters[index]!;
    }
    heuristics[state] = heuristic + logArrangements(spare, ships, halfPerimeter);
  }
  return heuristics;
}

/** Thinning costs as much as a step of the sweep, so the states may grow by this factor in between. */
const SLACK = 1.5;
const THRESHOLD_PASSES = 3;

export interface Beam {
  /** How many states to keep. */
  readonly states: number;
  /** Favours boards that have wasted little, which helps to find a tight layout. */
  readonly wastePenalty?: number;
}

export interface BeamResult {
  /** Right on average, and exact if `isExact`. */
  readonly layouts: number;
  readonly isExact: boolean;
}

/** The promise at which a state is sure to be kept, if about `wanted` are to be. */
function thresholdFor(priorities: Float64Array, wanted: number): number {
  let threshold = Infinity;
  for (let pass = 0; pass < THRESHOLD_PASSES; pass++) {
    let sure = 0;
    let rest = 0;
    for (let state = 0; state < priorities.length; state++) {
      if (priorities[state]! > threshold) sure++;
      else rest += priorities[state]!;
    }
    if (rest > 0) threshold = rest / (wanted - sure);
  }
  return threshold;
}

/** Keeps states at random, the promising ones likelier. Each takes on the weight of those dropped in its place. */
function thin({ weights }: Frontier, heuristics: Float64Array, wanted: number, uniform: number): void {
  let best = -Infinity;
  for (let state = 0; state < heuristics.length; state++) if (heuristics[state]! > best) best = heuristics[state]!;
  if (best === -Infinity) return void weights.fill(0);
  const priorities = heuristics;
  for (let state = 0; state < heuristics.length; state++)
    priorities[state] = weights[state]! * Math.exp(heuristics[state]! - best);
  const threshold = thresholdFor(priorities, wanted);
  for (let state = 0; state < priorities.length; state++) {
    const chance = priorities[state]! / threshold;
    if (chance >= 1) continue;
    uniform += chance;
    weights[state] = uniform >= 1 ? weights[state]! / chance : 0;
    if (uniform >= 1) uniform--;
  }
}

/** A sweep that keeps to a beam of states. Null if the time ran out. */
export function beamSweep(
  packing: Packing,
  { states, wastePenalty = 0 }: Beam,
  context: SearchContext,
  observer?: SweepObserver,
): BeamResult | null {
  let isExact = true;
  function pruner(frontier: Frontier, cell: number): boolean {
    if (frontier.size > states * SLACK) {
      isExact = false;
      thin(frontier, heuristicsOf(packing, frontier, cell, wastePenalty), states, context.random());
    }
    return context.spent() < 1;
  }
  const layouts = sweep(packing, pruner, observer);
  return layouts === null ? null : { layouts, isExact };
}
