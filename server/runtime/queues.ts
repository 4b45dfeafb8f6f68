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
