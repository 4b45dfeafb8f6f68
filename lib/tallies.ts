/** An anonymous count that a finished game adds to the server's statistics. */
export interface Tally {
  readonly statistic: string;
  readonly ruleset: string;
  readonly item: string;
  readonly count: number;
}

export interface TallyQuery {
  readonly statistics: readonly string[];
  readonly ruleset: string;
}

export function countsOf(tallies: readonly Tally[], wanted: string): Map<string, number> {
  return new Map(tallies.filter(({ statistic }) => statistic === wanted).map(({ item, count }) => [item, count]));
}

/** For a statistic whose items are numbers. Smallest first. */
export function histogramOf(tallies: readonly Tally[], statistic: string): [value: number, count: number][] {
  return [...countsOf(tallies, statistic)]
    .map(([item, count]): [number, number] => [Number(item), count])
    .sort(([a], [b]) => a - b);
}
