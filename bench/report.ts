export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** As in "38.61 ± 0.12": the mean and its standard error. */
export function meanAndError(values: readonly number[]): string {
  const middle = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
  return `${middle.toFixed(2)} ± ${error.toFixed(2)}`;
}

/** The same for the differences between two lists, entry by entry. */
export function pairedDifference(values: readonly number[], others: readonly number[]): string {
  return meanAndError(values.map((value, index) => value - (others[index] ?? NaN)));
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

/** To three digits. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function timed<T>(work: () => T): { value: T; milliseconds: number } {
  const start = performance.now();
  return { value: work(), milliseconds: performance.now() - start };
}

/** Prints the rows, and fails the run if one disagrees. */
export function reportAgreement(rows: readonly { agrees: boolean }[]): void {
  console.table(rows);
  if (!rows.every(({ agrees }) => agrees)) process.exitCode = 1;
}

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
