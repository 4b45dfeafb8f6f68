import { pick, type Random } from '../../random';
import { footprintOf, type Aim } from '../arsenal/footprint';
import type { Weapon } from '../arsenal/hulls';
import { isTarget, markAt, plot, targetsOn, type Chart } from '../chart';
import { allCells, DIRECTION_NAMES, type Cell, type Grid } from '../grid';
import { covers } from '../ship';
import { leadsOn } from './cadet';

/** One aim for each weapon in turn, until there is nothing left to aim at. A sonar may be swapped for a shell. */
export type VolleyStrategy = (weapons: readonly Weapon[]) => Aim[];

export function everyAim(grid: Grid, weapon: Weapon): Aim[] {
  return allCells(grid).flatMap((cell): Aim[] =>
    weapon === 'torpedo' ? DIRECTION_NAMES.map((direction) => ({ weapon, ...cell, direction })) : [{ weapon, ...cell }],
  );
}

/**
 * A volley from a strategy who thinks one cell at a time, and takes the cells that it has covered so far to be misses.
 * A thrifty one lays a footprint over as many open cells as it can.
 */
export function cellByCell(
  start: Chart,
  next: (chart: Chart) => Cell,
  maximisesCover: boolean,
  random: Random,
): VolleyStrategy {
  function aimAt(chart: Chart, cell: Cell, carried: Weapon): Aim {
    const weapon = carried === 'sonar' && covers(leadsOn(chart), cell) ? 'shell' : carried;
    if (weapon === 'shell') return { weapon, ...cell };
    const over = everyAim(chart, weapon).filter((aim) => covers(footprintOf(chart, aim), cell));
    const open = over.map((aim) => footprintOf(chart, aim).filter((part) => isTarget(markAt(chart, part))).length);
    return pick(random, maximisesCover ? over.filter((_, index) => open[index] === Math.max(...open)) : over);
  }

  return (weapons) => {
    let chart = start;
    return weapons.flatMap((weapon) => {
      if (targetsOn(chart).length === 0) return [];
      const aim = aimAt(chart, next(chart), weapon);
      const taken = footprintOf(chart, aim).filter((cell) => isTarget(markAt(chart, cell)));
      chart = plot(
        chart,
        taken.map((cell) => ({ ...cell, result: 'miss' })),
        'touching',
      );
      return [aim];
    });
  };
}
