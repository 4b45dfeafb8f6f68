const EVERY_MS = 10_000;

/** Gives a function to call after each of `total` steps. */
export function progress(label: string, total: number): () => void {
  let done = 0;
  let told = performance.now();
  console.error(`${label}: 0 of ${total}`);
  return () => {
    if (++done === total || performance.now() - told < EVERY_MS) return;
    told = performance.now();
    console.error(`${label}: ${done} of ${total}`);
  };
}

export function mapWithProgress<T, U>(label: string, items: readonly T[], work: (item: T, index: number) => U): U[] {
  const step = progress(label, items.length);
  return items.map((item, index) => {
    const result = work(item, index);
    step();
    return result;
  });
}
