import { range } from '../../arrays';
import { pick, type Random } from '../../random';
import { type Aim, everyAim, footprintOf, type Weapon } from '../arsenal/weapons';
import { type Chart, contactsOn, isTarget, type Mark, markAt, plot, targetsOn } from '../chart';
import { adjoining, ALONG_AND_ACROSS, type Cell, step } from '../grid';
import { kindsAfloat } from '../roster';
import type { LayoutRules } from '../ruleset';
import { covers } from '../ship';

// Hunt and target: the Cadet hunts at random, and the Captain on a parity lattice.

/** The cells where there is reason to think that a ship lies: sonar contacts, and those beside a hit. */
function leadsOn(chart: Chart): Cell[] {
  return targetsOn(chart).filter(
    (cell) => markAt(chart, cell) === 'contact' || adjoining(chart, cell).some((next) => markAt(chart, next) === 'hit'),
  );
}

export function cadetAim(chart: Chart, random: Random): Cell {
  const leads = leadsOn(chart);
  return pick(random, leads.length > 0 ? leads : targetsOn(chart));
}

/** Every hull has two cells in a row, whatever its shape. */
const HULL_RUN = 2;

const AXES: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** How many cells in a row, from beside `cell` outwards, bear one of these marks. */
function runFrom(chart: Chart, cell: Cell, direction: Cell, marks: readonly (Mark | undefined)[]): number {
  let length = 0;
  while (marks.includes(markAt(chart, step(cell, direction, length + 1)))) length++;
  return length;
}

function roomAlong(chart: Chart, cell: Cell, axis: Cell): number {
  const open: Mark[] = ['unknown', 'hit'];
  return runFrom(chart, cell, axis, open) + 1 + runFrom(chart, cell, { x: -axis.x, y: -axis.y }, open);
}

/** The cells that go on from a wounded ship: the ends of a line of hits, or else the sides of a single one. */
function followUps(chart: Chart, unknown: readonly Cell[], smallest: number): Cell[] {
  const extending = (hits: number): Cell[] =>
    unknown.filter((cell) =>
      ALONG_AND_ACROSS.some(
        (direction) =>
          runFrom(chart, cell, direction, ['hit']) >= hits && roomAlong(chart, cell, direction) >= smallest,
      ),
    );
  const lineEnds = extending(2);
  return lineEnds.length > 0 ? lineEnds : extending(1);
}

/** Every ship afloat crosses each of these diagonal lattices, so the one with the fewest cells left will do. */
function lattice(chart: Chart, unknown: readonly Cell[], smallest: number): Cell[] {
  const possible = unknown.filter((cell) => AXES.some((axis) => roomAlong(chart, cell, axis) >= smallest));
  const lattices = range(smallest).map((offset) => possible.filter(({ x, y }) => (x + y) % smallest === offset));
  const fewest = Math.min(...lattices.map((cells) => cells.length));
  return lattices.filter((cells) => cells.length === fewest).flat();
}

export function captainAim(rules: LayoutRules, chart: Chart, random: Random): Cell {
  const smallest = Math.min(...kindsAfloat(rules, chart).map((kind) => (typeof kind === 'number' ? kind : HULL_RUN)));
  const unknown = targetsOn(chart);
  const choices = [contactsOn(chart), followUps(chart, unknown, smallest), lattice(chart, unknown, smallest)];
  // Within a volley, the cells that it has taken already may leave no room for any ship.
  return pick(random, choices.find((cells) => cells.length > 0) ?? unknown);
}

/** One aim for each weapon in turn, until there is nothing left to aim at. A sonar may be swapped for a shell. */
export type VolleyStrategy = (weapons: readonly Weapon[]) => Aim[];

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
