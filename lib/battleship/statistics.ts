import type { Tally } from '../game';
import type { Seat } from '../seat';
import type { FleetList } from './fleet-list';
import { indexOf, rowsOf } from './grid';
import { SPACINGS } from './limits';
import type { LayoutRules } from './ruleset';
import { placementOf, shipAt, type Placement } from './ship';
import type { State } from './state';

/** Its items are origins. */
export const FLEETS_STATISTIC = 'battleship.fleets';
/** Its items read "origin size x y orientation". */
export const PLACEMENTS_STATISTIC = 'battleship.placements';

export const ORIGINS = ['arranged', 'shuffled'] as const;
export type Origin = (typeof ORIGINS)[number];

export interface HeatmapFilter {
  readonly origin?: Origin | undefined;
  readonly size?: number | undefined;
}

export interface Heatmap {
  readonly fleets: number;
  readonly cells: number[][];
}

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

export function tallies(state: State, people: readonly Seat[]): Tally[] {
  if (!state.outcome) return [];
  const ruleset = layoutKey(state.ruleset);
  return people.flatMap((seat) => {
    const { fleet, arranged } = state.sides[seat];
    const origin = arranged ? 'arranged' : 'shuffled';
    const placements = (fleet ?? []).map((ship) => placementItem(origin, placementOf(ship)));
    return [
      { statistic: FLEETS_STATISTIC, ruleset, item: origin, count: 1 },
      ...placements.map((item) => ({ statistic: PLACEMENTS_STATISTIC, ruleset, item, count: 1 })),
    ];
  });
}

export function heatmapOf(rules: LayoutRules, counted: readonly Tally[], filter: HeatmapFilter): Heatmap {
  const covered = new Map<number, number>();
  let fleets = 0;
  for (const { statistic, item, count } of counted) {
    const [origin, size, x, y, orientation] = item.split(' ');
    if (filter.origin && origin !== filter.origin) continue;
    if (statistic === FLEETS_STATISTIC) fleets += count;
    if (statistic !== PLACEMENTS_STATISTIC || (filter.size && Number(size) !== filter.size)) continue;
    for (const cell of shipAt({ size: Number(size), x: Number(x), y: Number(y), vertical: orientation === 'down' })) {
      covered.set(indexOf(rules, cell), (covered.get(indexOf(rules, cell)) ?? 0) + count);
    }
  }
  return { fleets, cells: rowsOf(rules, (cell) => covered.get(indexOf(rules, cell)) ?? 0) };
}
