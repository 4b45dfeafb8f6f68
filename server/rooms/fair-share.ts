/** Runs a few jobs at a time. Those who wait take turns, however many jobs each has brought. */
export class FairQueue {
  /** In the order of their turns. */
  private readonly waiting = new Map<string, (() => void)[]>();

  constructor(private freePlaces: number) {}

  async run<T>(who: string, job: () => Promise<T>): Promise<T> {
    if (this.freePlaces > 0) this.freePlaces--;
    else await new Promise<void>((begin) => this.waiting.set(who, [...(this.waiting.get(who) ?? []), begin]));
    try {
      return await job();
    } finally {
      this.passPlaceOn();
    }
  }

  private passPlaceOn(): void {
    const [next] = this.waiting;
    if (!next) return void this.freePlaces++;
    const [who, [begin, ...later]] = next;
    this.waiting.delete(who);
    if (later.length > 0) this.waiting.set(who, later);
    begin?.();
  }
}
