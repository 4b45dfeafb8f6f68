import type { SearchContext } from '../../../bot';
import type { StraightPose } from '../../ship';
import { Frontier, UNPLACED, WORDS } from './frontier';
import { cellsToSweep, type Packing, placementAt } from './packing';

// The transfer-matrix method: dynamic programming over a broken profile, which is called a skyline here.

// A skyline says how far down each column is filled, counted from the row being swept: four bits a column.

export function depthAt(skyline: Int32Array, column: number, at = 0): number {
  return (skyline[at + (column >> 3)]! >>> ((column & 7) << 2)) & 15;
}

function deepen(skyline: Int32Array, column: number, cells: number): void {
  skyline[column >> 3]! += cells << ((column & 7) << 2);
}

/** The skyline of a rectangle by itself. */
function skylineOf(x: number, across: number, down: number): Int32Array {
  const skyline = new Int32Array(3);
  for (let column = x; column < x + across; column++) deepen(skyline, column, down);
  return skyline;
}

/** Fills a slot one column wide, where no ship that lies apart can go. Gives the area that this wastes. */
function fillSlot(skyline: Int32Array, column: number, width: number): number {
  if (column < 0 || column >= width) return 0;
  const left = column > 0 ? depthAt(skyline, column - 1) : 15;
  const right = column < width - 1 ? depthAt(skyline, column + 1) : 15;
  const wasted = Math.min(left, right) - depthAt(skyline, column);
  if (wasted <= 0) return 0;
  deepen(skyline, column, wasted);
  return wasted;
}

/** Follows a sweep, to learn more from it than a count. */
export interface SweepObserver {
  /** State `from` leads to state `to` at the next cell, and makes up `share` of the weight that `to` has so far. */
  link(from: number, to: number, ship: StraightPose | null, share: number): void;
  nextCell(): void;
}

/** Sees the states before each cell is decided, and may change their weights. False stops the sweep. */
export type Pruner = (frontier: Frontier, cell: number) => boolean;

/** Something to put in a free cell: a ship's top left corner, or water. */
interface Choice {
  readonly ship: StraightPose | null;
  readonly across: number;
  readonly skyline: Int32Array;
  readonly waste: number;
  /** Its group's field among the unplaced ships, and one ship in that field. */
  readonly field: number;
  readonly one: number;
}

function choicesAt(packing: Packing, x: number, y: number): Choice[] {
  const { width, height, gap, groups } = packing;
  function choice(ship: StraightPose | null, across: number, down: number, field = 0, one = 0): Choice {
    // Where ships lie apart, none fits in a last row by itself.
    const filled = y + down + gap === height ? down + gap : down;
    const waste = across * (ship ? filled - down : filled);
    return { ship, across, skyline: skylineOf(x, across, filled), waste, field, one };
  }
  const ships = groups.flatMap(({ blocks, mask, shift }) =>
    blocks
      .filter(({ across, down }) => x + across <= width && y + down <= height)
      .map((block) => choice(placementAt(packing, block, x, y), block.across, block.down, mask << shift, 1 << shift)),
  );
  return [choice(null, 1, 1), ...ships];
}

function decideCell(
  packing: Packing,
  cell: number,
  before: Frontier,
  after: Frontier,
  observer: SweepObserver | undefined,
): void {
  const { width, gap } = packing;
  const x = cell % width;
  const choices = choicesAt(packing, x, Math.floor(cell / width));
  const finishedRow = skylineOf(0, width, x === width - 1 ? 1 : 0);
  const { keys, weights, spares } = before;
  const key = new Int32Array(WORDS);

  function goOn(from: number, spare: number, ship: StraightPose | null): void {
    for (let word = 0; word < UNPLACED; word++) key[word]! -= finishedRow[word]!;
    const to = after.add(key, spare, weights[from]!);
    observer?.link(from, to, ship, weights[from]! / after.weights[to]!);
  }

  for (let state = 0; state < before.size; state++) {
    if (weights[state] === 0) continue;
    const at = state * WORDS;
    let free = 0;
    while (x + free < width && depthAt(keys, x + free, at) === 0) free++;
    if (free === 0) {
      for (let word = 0; word < WORDS; word++) key[word] = keys[at + word]!;
      goOn(state, spares[state]!, null);
      continue;
    }
    const unplaced = keys[at + UNPLACED]!;
    for (const { ship, across, skyline, waste, field, one } of choices) {
      if (across > free || (ship && (unplaced & field) === 0)) continue;
      for (let word = 0; word < UNPLACED; word++) key[word] = keys[at + word]! | skyline[word]!;
      key[UNPLACED] = unplaced - one;
      const walledIn = gap && fillSlot(key, x - 1, width) + fillSlot(key, x + across, width);
      const spare = spares[state]! - waste - walledIn;
      if (spare >= 0) goOn(state, spare, ship);
    }
  }
}

/**
 * Counts layouts by deciding the cells in reading order. Null if the pruner stopped it.
 * A board that wastes no more than the spare area ends up with every ship placed, so at most one state is left.
 */
export function sweep(packing: Packing, pruner: Pruner, observer?: SweepObserver): number | null {
  let [before, after] = [new Frontier(), new Frontier()];
  const fleet = packing.groups.reduce((fields, { count, shift }) => fields | (count << shift), 0);
  before.add(Int32Array.of(0, 0, 0, fleet), packing.spare, 1);
  for (let cell = 0; cell < cellsToSweep(packing); cell++) {
    if (!pruner(before, cell)) return null;
    decideCell(packing, cell, before, after, observer);
    if (after.size === 0) return 0;
    observer?.nextCell();
    [before, after] = [after, before];
    after.clear();
  }
  return before.weights[0]!;
}

/** The states thin out towards the end of a sweep. */
const STILL_TO_COME = 0.3;

/** A sweep that drops no state. Null as soon as it looks like needing more than `work` states in all, or more time. */
export function exactSweep(
  packing: Packing,
  work: number,
  context: SearchContext,
  observer?: SweepObserver,
): number | null {
  let done = 0;
  return sweep(
    packing,
    ({ size }, cell) =>
      (done += size) + size * (cellsToSweep(packing) - cell) * STILL_TO_COME <= work && context.spent() < 1,
    observer,
  );
}
