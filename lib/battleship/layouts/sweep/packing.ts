import type { LayoutRules } from '../../ruleset';
import type { StraightPose } from '../../ship';

/** One way for a ship to lie, as a rectangle. */
export interface Block {
  readonly size: number;
  readonly across: number;
  readonly down: number;
}

/** The ships of one size. How many are still to be placed is a bit field of one number. */
export interface ShipGroup {
  readonly count: number;
  /** The ways to lie that the board has room for. */
  readonly blocks: readonly Block[];
  readonly area: number;
  readonly shift: number;
  readonly mask: number;
}

/**
 * A ruleset as a problem of packing rectangles. Where ships lie apart, each also claims the water to its right and
 * below it, on a board one cell wider and higher: then "does not touch" is just "does not overlap".
 * The board is turned to be no wider than high, as a sweep's work grows with its width.
 */
export interface Packing {
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly isTurned: boolean;
  readonly groups: readonly ShipGroup[];
  /** The area that no ship needs. */
  readonly spare: number;
}

export function packingOf(rules: LayoutRules): Packing {
  const gap = rules.spacing === 'apart' ? 1 : 0;
  const width = Math.min(rules.width, rules.height) + gap;
  const height = Math.max(rules.width, rules.height) + gap;
  let bits = 0;
  const groups = rules.ships.map(([size, count]): ShipGroup => {
    const [long, short] = [size + gap, 1 + gap];
    const blocks = [{ size, across: long, down: short }, ...(size > 1 ? [{ size, across: short, down: long }] : [])];
    const shift = bits;
    // 40 ships of 10 sizes take 30 bits at most.
    bits += 32 - Math.clz32(count);
    const fitting = blocks.filter(({ across, down }) => across <= width && down <= height);
    return { count, blocks: fitting, area: long * short, shift, mask: (1 << (bits - shift)) - 1 };
  });
  const spare = groups.reduce((left, { count, area }) => left - count * area, width * height);
  return { width, height, gap, isTurned: rules.width > rules.height, groups, spare };
}

/** The ship that a block stands for, on the board as the rules have it. */
export function placementAt({ isTurned }: Packing, { size, across, down }: Block, x: number, y: number): StraightPose {
  return isTurned ? { x: y, y: x, size, vertical: across > down } : { x, y, size, vertical: down > across };
}

export function cellsToSweep({ width, height, gap }: Packing): number {
  return width * (height - gap);
}

/** The share of the board that the ships claim. */
export function fillOf({ width, height, spare }: Packing): number {
  return 1 - spare / (width * height);
}
