/** Runs the jobs of one key one after another, and those of different keys side by side. */
export class KeyedQueue {
  private readonly queues = new Map<string, { tail: Promise<unknown>; length: number }>();

  run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(key) ?? { tail: Promise.resolve(), length: 0 };
    const result = queue.tail.then(job);
    const leave = (): void => void (--queue.length === 0 && this.queues.delete(key));
    queue.tail = result.then(leave, leave);
    queue.length++;
    this.queues.set(key, queue);
    return result;
  }

  lengthOf(key: string): number {
    return this.queues.get(key)?.length ?? 0;
  }

  async idle(): Promise<void> {
    await Promise.all([...this.queues.values()].map(({ tail }) => tail));
  }
}

/** Runs a few jobs at a time. Those who wait take turns, however many jobs each has brought. */
export class FairQueue {
  /** In the order of their turns. `since` is when this one's wait for its next turn began. */
  private readonly waiting = new Map<string, { readonly since: number; readonly jobs: (() => void)[] }>();
  /** How many jobs are waiting. */
  length = 0;

  constructor(
    private freePlaces: number,
    private readonly now: () => number,
  ) {}

  /** How long the next in line has waited for its turn, which is about what a newcomer would wait. */
  get delay(): number {
    const [next] = this.waiting.values();
    return next ? this.now() - next.since : 0;
  }

  async run<T>(who: string, job: () => Promise<T>): Promise<T> {
    if (this.freePlaces > 0) this.freePlaces--;
    else await new Promise<void>((begin) => this.enqueue(who, begin));
    try {
      return await job();
    } finally {
      this.passPlaceOn();
    }
  }

  private enqueue(who: string, begin: () => void): void {
    const place = this.waiting.get(who) ?? { since: this.now(), jobs: [] };
    place.jobs.push(begin);
    this.waiting.set(who, place);
    this.length++;
  }

  private passPlaceOn(): void {
    const [next] = this.waiting;
    if (!next) return void this.freePlaces++;
    const [who, { jobs }] = next;
    this.waiting.delete(who);
    this.length--;
    jobs.shift()?.();
    if (jobs.length > 0) this.waiting.set(who, { since: this.now(), jobs });
  }
}

/** Gives a function that collects items, and hands those of one turn of the event loop to `send` together. */
export function batchPerTick<Item>(send: (items: Item[]) => void): (item: Item) => void {
  let items: Item[] = [];
  return (item) => {
    if (items.push(item) > 1) return;
    setImmediate(() => {
      send(items);
      items = [];
    });
  };
}
