import type { LayoutRules } from '../ruleset';
import type { Placement } from '../ship';

/**
 * Which cells are spoken for, one bit mask a row. Where ships lie apart, each also claims the water to its right
 * and below it, on a board one cell wider and higher: then "does not touch" is just "does not overlap".
 */
export class Berths {
  readonly gap: number;
  readonly width: number;
  readonly height: number;
  readonly rows: Int32Array;

  constructor(rules: LayoutRules) {
    this.gap = rules.spacing === 'apart' ? 1 : 0;
    this.width = rules.width + this.gap;
    this.height = rules.height + this.gap;
    this.rows = new Int32Array(this.height);
  }

  areaOf(size: number): number {
    return (size + this.gap) * (1 + this.gap);
  }

  isFree({ x, y, size, vertical }: Placement): boolean {
    const across = (vertical ? 1 : size) + this.gap;
    const bottom = y + (vertical ? size : 1) + this.gap;
    if (x + across > this.width || bottom > this.height) return false;
    const mask = ((1 << across) - 1) << x;
    for (let row = y; row < bottom; row++) if ((this.rows[row] ?? 0) & mask) return false;
    return true;
  }

  /** Claims a free berth, or gives up a claimed one. */
  toggle({ x, y, size, vertical }: Placement): void {
    const mask = ((1 << ((vertical ? 1 : size) + this.gap)) - 1) << x;
    const bottom = y + (vertical ? size : 1) + this.gap;
    for (let row = y; row < bottom; row++) this.rows[row] = (this.rows[row] ?? 0) ^ mask;
  }

  freeFor(size: number): Placement[] {
    const free: Placement[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) free.push(...this.freeAt(x, y, size));
    }
    return free;
  }

  freeAt(x: number, y: number, size: number): Placement[] {
    return (size === 1 ? [false] : [false, true])
      .map((vertical) => ({ x, y, size, vertical }))
      .filter((placement) => this.isFree(placement));
  }
}
