import type { Random } from '../../../random';
import type { StraightPose } from '../../ship';
import type { SweepObserver } from './sweep';

interface Chain {
  readonly ship: StraightPose;
  readonly earlier: Chain | null;
}

/** Draws one layout from a sweep: each state keeps one of its boards, chosen in proportion to their weights. */
export class LayoutSampler implements SweepObserver {
  private before: (Chain | null)[] = [null];
  private after: (Chain | null)[] = [];

  constructor(private readonly random: Random) {}

  link(from: number, to: number, ship: StraightPose | null, share: number): void {
    if (share < 1 && this.random() >= share) return;
    const earlier = this.before[from]!;
    this.after[to] = ship ? { ship, earlier } : earlier;
  }

  nextCell(): void {
    [this.before, this.after] = [this.after, []];
  }

  /** Once a sweep has found any layout. */
  drawn(): StraightPose[] {
    const ships: StraightPose[] = [];
    for (let chain = this.before[0]; chain; chain = chain.earlier) ships.push(chain.ship);
    return ships;
  }
}
