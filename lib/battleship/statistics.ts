import type { Tally, TallyQuery } from '../game';
import type { Seat } from '../seat';
import type { FleetList } from './fleet-list';
import { indexOf, rowsOf, type Grid } from './grid';
import { SPACINGS } from './limits';
import type { LayoutRules } from './ruleset';
import { placementOf, shipAt, type Placement, type Ship } from './ship';
import type { State } from './state';

/** Its items are origins. */
export const FLEETS_STATISTIC = 'battleship.fleets';
/** Its items read "origin size x y orientation". */
export const PLACEMENTS_STATISTIC = 'battleship.placements';

export const ORIGINS = ['arranged', 'shuffled'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Games that differ in nothing but turn order share their statistics. As in "10x10-apart-5x1-4x1-3x2-2x1". */
export function layoutKey({ width, height, spacing, ships }: LayoutRules): string {
  return [`${width}x${height}`, spacing, ...ships.map((entry) => entry.join('x'))].join('-');
}

/** The inverse of `layoutKey`, for keys that it wrote. */
export function layoutRulesOf(key: string): LayoutRules {
  const pair = (text: string): [number, number] => [parseInt(text), Number(text.split('x')[1])];
  const [board = '', written, ...entries] = key.split('-');
  const [width, height] = pair(board);
  const ships: FleetList = entries.map(pair);
  return { width, height, spacing: SPACINGS.find((spacing) => spacing === written) ?? 'apart', ships };
}

function placementItem(origin: Origin, { size, x, y, vertical }: Placement): string {
  return [origin, size, x, y, vertical ? 'down' : 'across'].join(' ');
}

export function fleetTallies(rules: LayoutRules, fleet: readonly Ship[], origin: Origin): Tally[] {
  const ruleset = layoutKey(rules);
  const placements = fleet.map((ship) => placementItem(origin, placementOf(ship)));
  return [
    { statistic: FLEETS_STATISTIC, ruleset, item: origin, count: 1 },
    ...placements.map((item) => ({ statistic: PLACEMENTS_STATISTIC, ruleset, item, count: 1 })),
  ];
}

export function tallies({ ruleset, sides, outcome }: State, people: readonly Seat[]): Tally[] {
  if (!outcome) return [];
  return people.flatMap((seat) =>
    fleetTallies(ruleset, sides[seat].fleet ?? [], sides[seat].arranged ? 'arranged' : 'shuffled'),
  );
}

export interface CountedPlacements {
  readonly fleets: number;
  readonly placements: readonly (readonly [Placement, count: number])[];
}

/** Reads back what `tallies` wrote, for fleets of one origin or of both. */
export function placementsIn(counted: readonly Tally[], wanted: Origin | undefined): CountedPlacements {
  const placements: [Placement, number][] = [];
  let fleets = 0;
  for (const { statistic, item, count } of counted) {
    const [origin, size, x, y, orientation] = item.split(' ');
    if (wanted && origin !== wanted) continue;
    if (statistic === FLEETS_STATISTIC) fleets += count;
    if (statistic !== PLACEMENTS_STATISTIC) continue;
    placements.push([{ size: Number(size), x: Number(x), y: Number(y), vertical: orientation === 'down' }, count]);
  }
  return { fleets, placements };
}

/** `[y][x]`: the sum of the figures of the placements that cover the cell, of one size or of all. */
export function coverageOf(grid: Grid, placements: CountedPlacements['placements'], size?: number): number[][] {
  const sums = new Map<number, number>();
  for (const [ship, figure] of placements) {
    if (size && ship.size !== size) continue;
    for (const cell of shipAt(ship)) sums.set(indexOf(grid, cell), (sums.get(indexOf(grid, cell)) ?? 0) + figure);
  }
  return rowsOf(grid, (cell) => sums.get(indexOf(grid, cell)) ?? 0);
}

export function placementsQuery(rules: LayoutRules): TallyQuery {
  return { statistics: [FLEETS_STATISTIC, PLACEMENTS_STATISTIC], ruleset: layoutKey(rules) };
}
