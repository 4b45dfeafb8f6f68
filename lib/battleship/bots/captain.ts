import { pick, type Random } from '../../random';
import { contactsOn, markAt, targetsOn, type Chart, type Mark } from '../chart';
import { ALONG_AND_ACROSS, range, step, type Cell } from '../grid';
import { kindsAfloat } from '../roster';
import type { LayoutRules } from '../ruleset';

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
