import { range } from '../../arrays';
import type { SearchContext } from '../../bot';
import type { Grid } from '../grid';
import { type LayoutRules, listOf, MAX_BOARD_SIDE, MAX_SHIP_SIZE, sizesOf } from '../ruleset';
import type { StraightPose } from '../ship';
import { beamSweep } from './sweep/beam';
import { LayoutSampler } from './sweep/observers';
import { type Packing, packingOf } from './sweep/packing';
import { MIN_PLAYABLE_LAYOUTS, type Suggestions, type Verdict } from './verdict';

// Whether a fleet fits: bounds by dual feasible functions, and then beam searches of growing width.

/** A layout's mirror images and rotations, itself among them. Some may be alike. */
export function imagesOf({ width, height }: Grid, layout: readonly StraightPose[]): StraightPose[][] {
  const mirrors: ((ship: StraightPose) => StraightPose)[] = [
    (ship) => ({ ...ship, x: width - ship.x - (ship.vertical ? 1 : ship.size) }),
    (ship) => ({ ...ship, y: height - ship.y - (ship.vertical ? ship.size : 1) }),
  ];
  if (width === height)
    mirrors.push(({ x, y, size, vertical }) => ({ x: y, y: x, size, vertical: size > 1 && !vertical }));
  return mirrors.reduce((images, mirror) => [...images, ...images.map((image) => image.map(mirror))], [[...layout]]);
}

/** The same for two lists of the same ships. */
export function fingerprintOf(layout: readonly StraightPose[]): string {
  return layout
    .map(({ x, y, size, vertical }) => [x, y, size, vertical].join())
    .sort()
    .join(' ');
}

/** Measures lengths anew, so that whatever fits side by side along the board still does: a dual feasible function. */
type DualFeasibleFunction = (length: number) => number;

function dualFeasibleFunctions(side: number): DualFeasibleFunction[] {
  return range(MAX_SHIP_SIZE + 1).flatMap((index): DualFeasibleFunction[] => {
    const unit = index + 1;
    const units = (length: number): number => Math.floor(length / unit);
    return [
      units,
      // Only one length over half the side fits, so it may count for all but what still fits beside it.
      (length) =>
        length * 2 > side ? units(side) - units(side - length) : length * 2 === side ? units(side) / 2 : units(length),
      (length) => (length > side - unit ? side : length < unit ? 0 : length) * Number(unit * 2 <= side),
      // Fekete and Schepers.
      (length) =>
        (length * (unit + 1)) % side === 0 ? (length * unit) / side : Math.floor((length * (unit + 1)) / side),
    ];
  });
}

const ROUNDING = 1e-9;

/** True is a proof that the fleet does not fit: by some measure, the ships' area exceeds the board's. */
export function isOverfull({ width, height, groups, spare }: Packing): boolean {
  if (spare < 0 || groups.some(({ blocks }) => blocks.length === 0)) return true;
  const downFunctions = dualFeasibleFunctions(height);
  return dualFeasibleFunctions(width).some((wide) =>
    downFunctions.some((high) => {
      let area = 0;
      for (const { count, blocks } of groups) {
        area += count * Math.min(...blocks.map(({ across, down }) => wide(across) * high(down)));
      }
      return area > wide(width) * high(height) + ROUNDING;
    }),
  );
}

/** A wider beam would take a worker past its share of memory, so the widest is repeated until the time is up. */
const BEAMS = [4, 12, 36, 110, 330, 1_000, 3_000, 10_000, 30_000, ...Array<number>(20).fill(150_000)];
const WASTE_PENALTY = 0.5;

export interface Feasibility {
  readonly verdict: Verdict;
  /** How many layouts are known of. Unless the ruleset is playable or undecided, that is all of them. */
  readonly layouts: number;
  readonly example: readonly StraightPose[] | null;
}

/**
 * Never guesses: a yes rests on layouts that were found, and a no on a bound or on a sweep that dropped nothing.
 * Sweeps through wider and wider beams, up to `widest`, until it has one or the other.
 */
export function checkFeasibility(rules: LayoutRules, context: SearchContext, widest = Infinity): Feasibility {
  const packing = packingOf(rules);
  if (isOverfull(packing)) return { verdict: 'impossible', layouts: 0, example: null };
  const found = new Set<string>();
  let example: StraightPose[] | null = null;
  for (const states of BEAMS.filter((beam) => beam <= widest)) {
    const sampler = new LayoutSampler(context.random);
    const result = beamSweep(packing, { states, wastePenalty: WASTE_PENALTY }, context, sampler);
    if (!result) break;
    if (result.layouts > 0) {
      example = sampler.drawn();
      for (const image of imagesOf(rules, example)) found.add(fingerprintOf(image));
    }
    const layouts = result.isExact ? result.layouts : found.size;
    if (layouts >= MIN_PLAYABLE_LAYOUTS) return { verdict: 'playable', layouts, example };
    if (result.isExact) return { verdict: layouts === 0 ? 'impossible' : 'trivial', layouts, example };
  }
  return { verdict: 'undecided', layouts: found.size, example };
}

/** Rules so tight that a beam this wide finds nothing are passed over for roomier ones. */
const SUGGESTING_BEAM = 110;

/** Fewest rows and columns added first, and then the squarest. */
function largerBoards(rules: LayoutRules): LayoutRules[] {
  const sidesFrom = (side: number): number[] => range(MAX_BOARD_SIDE + 1).slice(side);
  return sidesFrom(rules.width)
    .flatMap((width) => sidesFrom(rules.height).map((height) => ({ ...rules, width, height })))
    .sort((a, b) => a.width + a.height - (b.width + b.height) || b.width * b.height - a.width * a.height)
    .slice(1);
}

/** Fewest ships taken away first: the largest ones, and then the smallest that will do. Last, one shorter ship. */
function smallerFleets(rules: LayoutRules): LayoutRules[] {
  const sizes = sizesOf(rules.ships);
  const fewer = range(sizes.length - 1).flatMap((dropped) => {
    const rest = sizes.slice(dropped);
    return [...new Set(rest)].reverse().map((size) => rest.toSpliced(rest.indexOf(size), 1));
  });
  const shorter = range(Math.min(...sizes))
    .slice(1)
    .reverse();
  return [...fewer, ...shorter.map((size) => [size])].map((fleet) => ({ ...rules, ships: listOf(fleet) }));
}

export function suggestFor(rules: LayoutRules, context: SearchContext): Suggestions {
  const isPlayable = (other: LayoutRules): boolean =>
    checkFeasibility(other, context, SUGGESTING_BEAM).verdict === 'playable';
  const ships = smallerFleets(rules).find(isPlayable)?.ships ?? null;
  const board = largerBoards(rules).find(isPlayable);
  return { board: board ? { width: board.width, height: board.height } : null, ships };
}
