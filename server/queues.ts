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
