import type { Random } from './random';

/** What a search is handed from outside, so that it stays pure. */
export interface SearchContext {
  readonly random: Random;
  /** The share of its time that has gone: 0 at the start, 1 or more once it must stop. */
  readonly spent: () => number;
}

/** A budget that runs out once this share of the whole one has. */
export function firstShareOf({ random, spent }: SearchContext, share: number): SearchContext {
  return { random, spent: () => spent() / share };
}
