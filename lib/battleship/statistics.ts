import type { Seat } from '../seat';
import type { Tally, TallyQuery } from '../tallies';
import { HULL_IDS } from './arsenal/hulls';
import type { Strike } from './events';
import { kindIn } from './fleet';
import { cellName, type Grid, indexOf, rowsOf } from './grid';
import { type FleetList, FLEETS, type LayoutRules, type Ruleset, SPACINGS } from './ruleset';
import { kindOf, type Pose, poseOf, type Ship, shipAt, sizeOf } from './ship';
import { isDamage } from './shots';
import type { BattleshipState } from './state';

/** Its items are origins. */
export const FLEETS_STATISTIC = 'battleship.fleets';
/** Its items read "origin size x y orientation", or "origin hull x y turns mirrored". */
export const PLACEMENTS_STATISTIC = 'battleship.placements';

/** Its items are cells that people fired at first, as in "B8". */
export const OPENINGS_STATISTIC = 'battleship.openings';
/** Its items are how many cells a person struck to win. */
export const LENGTHS_STATISTIC = 'battleship.lengths';

export const ORIGINS = ['arranged', 'shuffled'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What games must have in common to share their statistics. */
export type CountedRules = LayoutRules & Partial<Pick<Ruleset, 'fleet' | 'budget'>>;

/** As in "10x10-apart-5x1-4x1-3x2-2x1", "10x10-apart-free" or "12x12-apart-bought-100". */
export function layoutKey({
  width,
  height,
  spacing,
  ships,
  hulls = [],
  fleet = 'fixed',
  budget,
}: CountedRules): string {
  const afloat =
    fleet === 'fixed' ? [...ships.map((entry) => entry.join('x')), ...hulls] : [fleet, budget ?? []].flat();
  return [`${width}x${height}`, spacing, ...afloat].join('-');
}

/** The inverse of `layoutKey`, for keys that statistics are stored under. */
export function countedRulesOf(key: string): CountedRules & Pick<Ruleset, 'fleet'> {
  const pair = (text: string): [number, number] => [parseInt(text), Number(text.split('x')[1])];
  const [board = '', written, ...entries] = key.split('-');
  const [width, height] = pair(board);
  const spacing = SPACINGS.find((one) => one === written) ?? 'apart';
  const fleet = FLEETS.find((one) => one === entries[0]) ?? 'fixed';
  const ships: FleetList = fleet === 'fixed' ? entries.map(pair) : [];
  return { width, height, spacing, fleet, ships, ...(fleet === 'bought' && { budget: Number(entries[1]) }) };
}

function placementItem(origin: Origin, pose: Pose): string {
  const lie = 'hull' in pose ? [pose.turns, pose.mirrored] : [pose.vertical ? 'down' : 'across'];
  return [origin, kindOf(pose), pose.x, pose.y, ...lie].join(' ');
}

function poseIn(item: string): Pose {
  const [, kind, x, y, lie, mirrored] = item.split(' ');
  const hull = HULL_IDS.find((id) => id === kind);
  const corner = { x: Number(x), y: Number(y) };
  if (hull) return { hull, ...corner, turns: Number(lie), mirrored: mirrored === 'true' };
  return { size: Number(kind), ...corner, vertical: lie === 'down' };
}

export function fleetTallies(rules: CountedRules, fleet: readonly Ship[], origin: Origin): Tally[] {
  const ruleset = layoutKey(rules);
  const placements = fleet.map((ship) => placementItem(origin, poseOf(ship, kindIn(rules, ship))));
  return [
    { statistic: FLEETS_STATISTIC, ruleset, item: origin, count: 1 },
    ...placements.map((item) => ({ statistic: PLACEMENTS_STATISTIC, ruleset, item, count: 1 })),
  ];
}

export function tallies({ ruleset, sides, outcome, history }: BattleshipState, people: readonly Seat[]): Tally[] {
  if (!outcome) return [];
  const tally = (statistic: string, item: string): Tally => ({
    statistic,
    ruleset: layoutKey(ruleset),
    item,
    count: 1,
  });
  const shotsOf = (seat: Seat): Strike[] =>
    history.flatMap((report) => report[seat]).filter((strike) => isDamage(strike) || strike.result === 'miss');
  return [
    ...people.flatMap((seat) => [
      ...fleetTallies(ruleset, sides[seat].fleet ?? [], sides[seat].arranged ? 'arranged' : 'shuffled'),
      ...shotsOf(seat)
        .slice(0, 1)
        .map((first) => tally(OPENINGS_STATISTIC, cellName(first))),
    ]),
    ...people
      .filter((seat) => seat === outcome.winner)
      .map((winner) => tally(LENGTHS_STATISTIC, String(shotsOf(winner).length))),
  ];
}

export interface CountedPlacements {
  readonly fleets: number;
  readonly placements: readonly (readonly [Pose, count: number])[];
}

/** Reads back what `tallies` wrote, for fleets of one origin or of both. */
export function placementsIn(counted: readonly Tally[], wanted: Origin | undefined): CountedPlacements {
  const placements: [Pose, number][] = [];
  let fleets = 0;
  for (const { statistic, item, count } of counted) {
    if (wanted && !item.startsWith(wanted)) continue;
    if (statistic === FLEETS_STATISTIC) fleets += count;
    if (statistic === PLACEMENTS_STATISTIC) placements.push([poseIn(item), count]);
  }
  return { fleets, placements };
}

/** `[y][x]`: the sum of the figures of the placements that cover the cell, of one size or of all. */
export function coverageOf(grid: Grid, placements: CountedPlacements['placements'], size?: number): number[][] {
  const sums = new Map<number, number>();
  for (const [ship, figure] of placements) {
    if (size && sizeOf(kindOf(ship)) !== size) continue;
    for (const cell of shipAt(ship)) sums.set(indexOf(grid, cell), (sums.get(indexOf(grid, cell)) ?? 0) + figure);
  }
  return rowsOf(grid, (cell) => sums.get(indexOf(grid, cell)) ?? 0);
}

/** Of the straight ships that can lie either way. */
export function orientationsOf(placements: CountedPlacements['placements']): Record<'across' | 'down', number> {
  const counts = { across: 0, down: 0 };
  for (const [ship, count] of placements)
    if ('size' in ship && ship.size > 1) counts[ship.vertical ? 'down' : 'across'] += count;
  return counts;
}

export function placementsQuery(rules: CountedRules): TallyQuery {
  return { statistics: [FLEETS_STATISTIC, PLACEMENTS_STATISTIC], ruleset: layoutKey(rules) };
}
