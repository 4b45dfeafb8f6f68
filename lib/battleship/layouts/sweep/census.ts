import type { SweepObserver } from './sweep';

/** Counts a whole sweep's layouts to the last digit, which its floating-point weights cannot do past 2^53. */
export class BigIntCounter implements SweepObserver {
  private before = [1n];
  private after: bigint[] = [];

  link(from: number, to: number): void {
    this.after[to] = to < this.after.length ? this.after[to]! + this.before[from]! : this.before[from]!;
  }

  nextCell(): void {
    [this.before, this.after] = [this.after, []];
  }

  total(): bigint {
    return this.before[0]!;
  }
}
