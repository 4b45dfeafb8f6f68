import type { StraightPose } from '../../ship';
import { Frontier, UNPLACED, WORDS } from './frontier';
import { cellsToSweep, placementAt, type Packing } from './packing';
import { depthAt, fillSlot, skylineOf } from './skyline';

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
