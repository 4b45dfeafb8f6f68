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

/** Those who wait take turns, however many items each has brought. */
export class FairQueue<Item> {
  /** In the order of their turns. `since` is when this one's wait for its next turn began. */
  private readonly waiting = new Map<string, { readonly since: number; readonly items: Item[] }>();
  length = 0;

  constructor(private readonly now: () => number) {}

  /** How long the next in line has waited for its turn, which is about what a newcomer would wait. */
  get delay(): number {
    const [next] = this.waiting.values();
    return next ? this.now() - next.since : 0;
  }

  add(who: string, item: Item): void {
    const place = this.waiting.get(who) ?? { since: this.now(), items: [] };
    place.items.push(item);
    this.waiting.set(who, place);
    this.length++;
  }

  take(): Item | undefined {
    const [next] = this.waiting;
    if (!next) return undefined;
    const [who, { items }] = next;
    this.waiting.delete(who);
    if (items.length > 1) this.waiting.set(who, { since: this.now(), items });
    this.length--;
    return items.shift();
  }
}

/** Gives a function to wait on, which lets only so many callers go on in each turn of the event loop. */
export function limitPerTick(count: number): () => Promise<void> {
  const waiting: (() => void)[] = [];
  function release(): void {
    for (const goOn of waiting.splice(0, count)) goOn();
    if (waiting.length > 0) setImmediate(release);
  }
  return () => new Promise((goOn) => void (waiting.push(goOn) === 1 && setImmediate(release)));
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

/** Adds one to a key's count, until the function that it gives is called. A key with no count is not kept. */
export function countIn(counts: Map<string, number>, key: string): () => void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
  return () => {
    const left = (counts.get(key) ?? 0) - 1;
    if (left > 0) counts.set(key, left);
    else counts.delete(key);
  };
}
